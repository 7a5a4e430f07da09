// Sets of hard endgames, to tune and to measure the solver on.
#pragma once

#include "evaluation/network.hpp"

namespace kansosen::othello {

// One position a line, each from another close game of self-play, with many moves for both sides.
// What a solve costs plays no part in choosing them, so they favour no solver.
std::string close_endgames(const Network& network, int wanted, int empties, std::uint64_t seed);

} // namespace kansosen::othello
