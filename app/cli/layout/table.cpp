#include "cli/layout/table.hpp"

#include "core/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace kansosen::cli {

std::size_t text_length(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate(
            reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        columns += bytes > 0 && utf8proc_charwidth(character) == 2 ? 2U : 1U;
        text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
    }
    return columns;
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
            const std::string padding(widths[column] - std::min(widths[column], text_length(text)),
                                      ' ');
            line += is_left ? text + padding : padding + text;
            line.append(gap, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return join(lines, "\n");
}

} // namespace kansosen::cli
