// A game's taps/1 table, as the host uses it. Faults throw GameFault.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

bool describes_taps(const ks_game& game);

// For a game that gives no roles: one tap is plain, and several lead from the first to each other.
std::vector<Tap> assumed_taps(const std::vector<Target>& targets);

// A legal move's taps, with texts in the process's language.
std::vector<Tap> read_taps(const Position& position, Move move);

} // namespace kansosen
