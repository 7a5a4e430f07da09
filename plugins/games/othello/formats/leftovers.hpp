// Names whatever is left of a text that could be a move or a board. It knows nothing of how the
// reader chose, so no choice of the reader's can drop a move without a word.
#pragma once

#include "dialects.hpp"

namespace kansosen::othello {

class Leftovers {
public:
    Leftovers(std::string_view text, std::size_t first_line)
        : m_text(text), m_left(text), m_line_number(first_line) {}

    // `part` points into the text, or is empty.
    void mark_as_read(std::string_view part);

    // Notes what is left in the lines before this one, each line once.
    void report_before(std::size_t line_number, FoundGames& found);

private:
    std::string_view m_text;
    std::string m_left; // The text, with a mark in place of each byte that was read.
    std::size_t m_reported = 0;
    std::size_t m_line_number;
};

} // namespace kansosen::othello
