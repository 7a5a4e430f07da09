// A second Othello, without bitboards, to compare the plugin with.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen::test {

// Plays one random game with both, and returns the first position where they differ, or "".
std::string difference_from_naive_othello(Position position, Random& random);

} // namespace kansosen::test
