// How a Morris board looks.
#pragma once

#include "board.hpp"

namespace kansosen::morris {

std::vector<ks_color> palette();

Piece piece_of(Seat seat);

void draw_board(const Board& board, View& view);

} // namespace kansosen::morris
