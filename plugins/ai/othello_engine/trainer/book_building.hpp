// Computes the opening book.
#pragma once

#include "evaluation/network.hpp"

namespace kansosen::othello {

// Grows the book in this file, or a new one, until it knows every move of `positions` positions.
// The file is saved as it grows. Its leaves are searched to `depth`, or to one more, so that all
// searches end with the same side to move.
void build_book(const Network& network, const std::string& path, int positions, int depth);

} // namespace kansosen::othello
