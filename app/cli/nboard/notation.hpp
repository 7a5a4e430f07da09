// Games, moves and values as the NBoard protocol writes them.
#pragma once

#include "core/record/line_of_play.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen::cli {

// One game in GGF, from any start. Throws InvalidInput.
LineOfPlay read_ggf(const Game& game, std::string_view text);

// Plays "F5", "PA" or "f5/1.50/0.2", after a forced pass that was left out. Throws InvalidInput,
// and then changes nothing.
void play_nboard_move(LineOfPlay& line, std::string_view written);

// "F5" or "PA".
std::string nboard_move(const Position& position, Move move);

// In discs, for a value with a unit.
double nboard_eval(const MoveValue& value);

// "search F5-D6 1.50 0 12". None for a move without a value, or with a mere bound on an estimate.
std::optional<std::string> nboard_hint(const Position& position, const MoveValue& value);

} // namespace kansosen::cli
