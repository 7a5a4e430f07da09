// A game's explain/1 table, as the host uses it.
#pragma once

#include "core/plugins/game.hpp"

#include <kansosen/sdk/explain.hpp>

namespace kansosen {

struct Explanation {
    Reason reason{};
    std::string text{}; // In the process's language.
};

// The game's own reasons, through explain/1. None without it. Throws GameFault.
std::vector<Explanation> game_reasons(const Position& position, const Comparison& comparison);

// The game's heading for mistakes with that code. Empty if it has none. Throws GameFault.
std::string own_mistake_kind(const ks_game& game, std::string_view code);

} // namespace kansosen
