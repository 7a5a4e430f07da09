// A game in which the AI plays into a line that the player chose.
#pragma once

#include "core/record/match.hpp"

namespace kansosen {

// `match` is new, and has the line's start. The line's moves are not those of the AI's level, so
// the game is assisted, as it is after a change of opponent.
Match steered_into(const Match& match, const LineOfPlay& line);

bool is_steered(const Record& record);

// For an AI to play now: the line's next move, in whichever symmetry has this position. None off
// the line or past its end. May throw GameFault.
std::optional<Move> steered_move(const Match& match);

} // namespace kansosen
