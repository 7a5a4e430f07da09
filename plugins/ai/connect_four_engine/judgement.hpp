// An opinion of a position, for the levels that do not solve it and to choose among equal moves.
#pragma once

#include "solver/board.hpp"

namespace kansosen::connect_four {

// For the mover. 0 is even, and a threat in one of the mover's own rows is worth about 50.
using Opinion = int;

inline constexpr Opinion decisive = 1000;

// By the lines and threats on the board alone. It overlooks even a four.
Opinion first_impression(const Board& board);

// After looking `depth` plies ahead. Adds the positions that it visits to `nodes`.
Opinion judge(const Board& board, int depth, std::uint64_t& nodes);

} // namespace kansosen::connect_four
