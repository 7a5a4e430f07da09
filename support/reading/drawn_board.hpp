// A board that is drawn in text, row by row, with or without a frame and labels.
#pragma once

#include "reading/cursor.hpp"

#include <optional>
#include <vector>

namespace kansosen {

using DrawnRow = std::vector<std::string_view>;

// A cell for each character that is not a space or part of a frame.
DrawnRow symbols_in(std::string_view line);
// A cell for each word, or for each of a table's fields, which may be empty.
DrawnRow fields_in(std::string_view line);

struct DrawnBoard {
    std::vector<DrawnRow> rows; // From the top, all of one length, and without labels.
    bool counts_down = false;   // The rows are labelled, and the last is 1.
    bool is_mirrored = false;   // The columns are labelled from the right.
    std::string_view text;      // All of its lines.
};

// If four or more rows of the same length start at the cursor, takes them.
std::optional<DrawnBoard> take_drawn_board(Cursor& lines, DrawnRow (*cells_in)(std::string_view));

} // namespace kansosen
