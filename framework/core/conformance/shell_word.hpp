#pragma once

#include <string>
#include <string_view>

namespace kansosen {

// Quoted for a POSIX shell, for the commands that reproduce a failure.
inline std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char character : text) {
        word += character == '\'' ? "'\\''" : std::string_view(&character, 1);
    }
    return word + "'";
}

} // namespace kansosen
