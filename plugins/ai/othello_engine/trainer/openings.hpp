// The list behind Othello's balanced starts.
#pragma once

#include "evaluation/network.hpp"

namespace kansosen::othello {

// Random openings of eight moves that are even at this depth, as sorted lines of C++ literals. Each
// starts with f5, and no two reach the same position.
std::string balanced_openings(const Network& network, int wanted, int depth);

} // namespace kansosen::othello
