// Results for a spreadsheet: RFC 4180, in UTF-8 with the byte order mark that Excel needs.
#pragma once

#include "core/storage/results.hpp"

namespace kansosen {

// Quoted where need be. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);

// Newest first, and a piece at a time, so that the caller can stay responsive.
class ResultsCsv {
public:
    explicit ResultsCsv(std::optional<std::string> game);

    // Whole lines, with the headings first. Empty at the end. Throws Error for a store that fails.
    std::string next_piece(Results& results);

    [[nodiscard]] std::uint64_t rows() const { return m_rows; }

private:
    Filter m_filter;
    std::uint64_t m_skipped = 0; // Rows already written that the filter still matches.
    std::uint64_t m_rows = 0;
    bool m_has_begun = false;
};

} // namespace kansosen
