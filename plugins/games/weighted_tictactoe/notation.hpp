// A position's text: nine integers, then nine marks once play has begun.
//
//     1 2 3 4 5 6 7 8 9 X---O----
#pragma once

#include "board.hpp"

namespace kansosen::tictactoe {

// Throws InvalidInput for anything that could not come up in a game.
Board parse_board(std::string_view text);

std::string board_text(const Board& board);

// Split at spaces and commas, but for the commas of "1,000".
std::vector<std::string> board_words(std::string_view text);

} // namespace kansosen::tictactoe
