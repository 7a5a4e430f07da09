// Positions and moves as text.
#pragma once

#include "board.hpp"

namespace kansosen::draughts {

// Squares 1 to 32, with kings in capitals, and the side to move:
// "bbbbbbbbbbbb--------wwwwwwwwwwww b". An AI can count the pieces in such a text.
std::string board_text(const Board& board);

// As in PDN's FEN tag: "B:W18,K22:B10,14".
std::string fen_text(const Board& board);

// Either of those. Throws InvalidInput.
Board parse_board(std::string_view text);

// "11-15", "22x15" or "26x17x10x1".
std::string full_text(Move move);

// "26x1", unless another legal move has the same ends.
std::string short_text(const Board& board, Move move);

} // namespace kansosen::draughts
