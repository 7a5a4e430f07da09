// Finds where a JSON object ends among other text, without parsing it.
#pragma once

#include <string_view>

namespace kansosen {

// For a text that starts with '{'. An object that was cut short ends with its line if that ends
// within a string, or if the next line starts another object.
inline std::size_t json_object_length(std::string_view text) {
    std::size_t depth = 0;
    bool is_in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '\n' && (is_in_string || text.substr(at).starts_with("\n{\"format\""))) {
            return at;
        }
        if (is_in_string || symbol == '"') {
            is_in_string = is_in_string != (symbol == '"');
            at += symbol == '\\' ? 1 : 0;
        } else if (symbol == '{') {
            ++depth;
        } else if (symbol == '}' && --depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

// Whether the text starts as an object with a field does, and not as a remark in braces.
inline bool starts_json_object(std::string_view text) {
    const std::size_t next =
        text.starts_with('{') ? text.find_first_not_of(" \t\n", 1) : std::string_view::npos;
    return next != std::string_view::npos && text[next] == '"';
}

} // namespace kansosen
