// What is best, in a player's words and the process's language. `you` is the seat that is
// addressed, or `nobody` to call both seats by name.
#pragma once

#include "core/analysis/move_values.hpp"

namespace kansosen {

// "Best is top right. You win 1,204 to 377".
std::string describe_advice(const Game& game, const Position& position, const MoveValue& best,
                            Seat you);

// A few characters for the board: "+4", "62%" or "Win". Empty for a move without a value.
std::string value_label(const MoveValue& value);

// The mover's, from 1 to 99, because an estimate is never a certainty.
int percent_chances(const MoveValue& estimate);

} // namespace kansosen
