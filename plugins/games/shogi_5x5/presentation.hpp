// How minishogi looks, and its words for moves and for what is not allowed.
#pragma once

#include "board.hpp"

namespace kansosen::shogi {

// Japanese notation is no translation of English words. This phrase picks the second of two texts.
inline constexpr Phrase second_in_japanese{"{1}", "{2}"};

std::vector<ks_color> palette();

// The black and the white wedge that stand for the sides.
Piece side_mark(Seat seat);

void draw_board(const Board& board, View& view);

std::vector<Tap> taps_of(const Board& board, Action action);

Text name_of(const Board& board, Action action);

Text refusal(const Board& board, const std::vector<Target>& taps);

} // namespace kansosen::shogi
