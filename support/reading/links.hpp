// Links that carry a game in their own text. Nothing is ever fetched.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kansosen {

// The length of the link that the text starts with, or 0. It may have a scheme, or be a domain
// with a path or a query.
std::size_t link_length(std::string_view text);

// They point into `line`.
std::vector<std::string_view> links_in(std::string_view line);

struct LinkField {
    std::string name;  // In lower case. Empty for a part of the path.
    std::string value; // With its escapes undone.

    // Whether sites give this name to a game's moves or position.
    [[nodiscard]] bool names_a_game() const;
};

// The parts of the path, the query and the fragment.
std::vector<LinkField> fields_of(std::string_view link);

} // namespace kansosen
