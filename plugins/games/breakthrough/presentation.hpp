// How a Breakthrough board looks.
#pragma once

#include "board.hpp"

namespace kansosen::breakthrough {

std::vector<ks_color> palette();

Piece pawn_of(Seat seat);

// Targets are numbered along the rows of the board in use, without gaps.
Target target_of(const Board& board, int square);

// Why the last of these taps makes no move.
Text broken_rule(const Board& board, const std::vector<Target>& taps);

void draw_board(const Board& board, View& view);

} // namespace kansosen::breakthrough
