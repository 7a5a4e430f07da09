// Picks the move to play from what the searches found.
#pragma once

#include "general/levels.hpp"
#include "general/task.hpp"

namespace kansosen::general {

// Proved wins come first, the quickest and then the widest. Of losses, the slowest does.
void sort_best_first(Values& values);

// Reorders values of every move by how they seem to a player in doubt.
void blur(Values& values, const Knowledge& knowledge, double doubt, Random& random);

// Brings to the front a move that wins at once, or else the first that does not lose at once.
void check_for_wins_in_one(Values& values, const Position& root, Meter& meter);

} // namespace kansosen::general
