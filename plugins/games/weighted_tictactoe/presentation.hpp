// How the board looks and how its cells are spoken of.
#pragma once

#include "board.hpp"

namespace kansosen::tictactoe {

std::vector<ks_color> palette();
Piece mark_of(Seat seat);

// "top right".
Text place_name(int cell);

void draw_board(const Board& board, View& view);

} // namespace kansosen::tictactoe
