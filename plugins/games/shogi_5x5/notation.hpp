// Positions as SFEN, and moves in the notations of programs, of the West and of Japan.
#pragma once

#include "board.hpp"

namespace kansosen::shogi {

inline constexpr std::string_view start_sfen = "rbsgk/4p/5/P4/KGSBR b - 1";

Board parse_sfen(std::string_view text);

// The move number is always 1, since the same board is the same position.
std::string sfen_of(const Board& board);

std::string square_text(int square);     // "2d"
std::string japanese_square(int square); // "2四"
std::string kanji_rank(int square);      // "四"

// Other pieces of the moved one's kind and side that attack its target.
Squares rivals(const Board& board, Action action);

// "+" for a promotion, and "=" for one that is declined.
const char* promotion_sign(const Board& board, Action action);

std::string usi_text(const Board& board, Action action); // "3e2d"

// "▲2四銀" and "2四銀(35)". A recapture has 同 in place of its square.
std::string japanese_text(const Board& board, Action action, bool is_recapture = false);
std::string kif_text(const Board& board, Action action, bool is_recapture);

// As spellings/1 asks: "S-2d S-24 S24 +3524GI ▲2四銀".
std::string other_texts(const Board& board, Action action);

} // namespace kansosen::shogi
