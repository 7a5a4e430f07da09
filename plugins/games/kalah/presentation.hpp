// How a Kalah board looks.
#pragma once

#include "board.hpp"

namespace kansosen::kalah {

std::vector<ks_color> palette();

void draw_board(const Board& board, View& view);

} // namespace kansosen::kalah
