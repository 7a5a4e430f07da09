// Windows hands a program one line, which the program's C library splits into arguments.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kansosen::nboard {

inline std::wstring wide(const std::string& utf8) {
    return std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).wstring();
}

// Backslashes are special only before a quotation mark. Quotes also keep * and ? from expanding.
inline std::wstring command_line(const std::string& program,
                                 const std::vector<std::string>& arguments) {
    std::string line = '"' + program + '"';
    for (const std::string& argument : arguments) {
        line += " \"";
        std::size_t backslashes = 0;
        for (const char letter : argument) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return wide(line);
}

} // namespace kansosen::nboard
