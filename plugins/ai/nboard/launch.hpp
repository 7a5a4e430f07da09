// Which program to start, and how, from options as people type or choose them.
#pragma once

#include <string>
#include <vector>

namespace kansosen::nboard {

struct Launch {
    std::string program; // Absolute.
    std::vector<std::string> arguments;
    std::string folder; // Empty for the host's own.

    // `command` is a program and perhaps its first arguments. Throws Error if there is no such
    // program or folder.
    static Launch from(std::string_view command, std::string_view arguments,
                       std::string_view folder);

    [[nodiscard]] std::string name() const;
};

} // namespace kansosen::nboard
