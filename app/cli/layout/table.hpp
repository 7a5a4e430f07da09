// Text in columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kansosen::cli {

using Row = std::vector<std::string>;

// Lines without a final line end. `alignment` has '<' or '>' for each column, and its last stands
// for any further ones. Control characters are blanked, since texts may come from plugins.
std::string format_table(const std::vector<Row>& rows, std::string_view alignment,
                         std::size_t gap = 2);

// In a terminal's columns, of which a wide character takes two.
std::size_t text_length(std::string_view text);

} // namespace kansosen::cli
