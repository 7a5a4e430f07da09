// A position's text: the rows from the top with slashes between them, and the side to move. X is
// White, O is Black and - is an empty square: "OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX X".
#pragma once

#include "board.hpp"

namespace kansosen::breakthrough {

// Throws InvalidInput.
Board parse_board(std::string_view text);

std::string board_text(const Board& board);

std::string square_text(int square);

} // namespace kansosen::breakthrough
