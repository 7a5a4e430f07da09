// What people write around a line of moves, whatever the game: numbers, remarks and results.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

// Each "12." that starts a word. The first is 0 unless it starts the line.
std::vector<std::int64_t> move_numbers_in(std::string_view line);

// Whether the line starts with this number in a spreadsheet's first cell.
bool starts_with_row_number(std::string_view line, std::int64_t number);

struct BareMoves {
    std::string moves{};
    std::optional<StatedResult> result{};
    std::vector<std::string> left_out{}; // What could have been moves too.
};

// Without "1-0", "resign" and their like at the end, and without numbers that stand apart from the
// moves: a score such as "4-2", or a short number before or after one long word.
BareMoves without_results(std::string_view line);

// Also without a label before a colon, and without remarks in brackets.
BareMoves without_remarks(BareMoves line);

} // namespace kansosen
