#include "cli/layout/table.hpp"

#include "core/base/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kansosen::cli {

std::size_t text_length(std::string_view text) {
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string format_table(const std::vector<Row>& rows, std::string_view alignment,
                         std::size_t gap) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()), 1);
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], text_length(row[column]));
        }
    }
    std::vector<std::string> lines;
    for (const Row& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string text = excerpt(row[column], row[column].size());
            const bool is_left = alignment[std::min(column, alignment.size() - 1)] == '<';
            line += is_left ? fmt::format("{:<{}}", text, widths[column])
                            : fmt::format("{:>{}}", text, widths[column]);
            line.append(gap, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return join(lines, "\n");
}

} // namespace kansosen::cli
