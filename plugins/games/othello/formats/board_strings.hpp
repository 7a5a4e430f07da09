// Finds a position among lines of text: 64 squares and the side to move, on one line or in rows.
#pragma once

#include "../rules/diagram.hpp"
#include "reading/cursor.hpp"

namespace kansosen::othello {

// If the cursor's line starts a board, takes it and leaves the cursor just after the side to move.
// For a board with a mistake, takes its lines and throws InvalidInput.
std::optional<Diagram> take_board_string(Cursor& lines);

} // namespace kansosen::othello
