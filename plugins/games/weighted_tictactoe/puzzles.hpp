// Boards worth thinking about. On most random ones nearly any first move wins.
#pragma once

#include "board.hpp"

namespace kansosen::tictactoe {

enum class Puzzle {
    easy,   // Four or more first moves win.
    normal, // At most three do.
    hard    // As normal, and neither the centre nor a largest number does.
};

bool is_puzzle(const Numbers& numbers, Puzzle kind);

// Numbers from -1000 to 999. Each side wins half of the normal and hard boards.
Numbers make_puzzle(Puzzle kind, Random& random);

} // namespace kansosen::tictactoe
