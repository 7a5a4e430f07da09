// Boards that are drawn in rows: a position in discs, or a game in the numbers of its moves.
#pragma once

#include "../rules/diagram.hpp"
#include "reading/cursor.hpp"

namespace kansosen::othello {

struct DrawnPosition {
    std::string squares; // From a1 to h8, as a position's text has them.
    std::optional<Seat> turn;
};

// Takes the rows if they start at the cursor. The side to move may be named beside them, in the
// line before or in the line after.
std::optional<DrawnPosition> take_drawn_position(Cursor& lines, std::string_view line_before);

// The same for a numbered diagram, which gives the squares in the order of play. If its numbers
// have a gap or a repeat, takes it and throws InvalidInput.
std::optional<std::vector<int>> take_numbered_diagram(Cursor& lines);

} // namespace kansosen::othello
