// What must hold for any bytes at all.
#pragma once

#include <string>

namespace kansosen::test {

// Reads them as each game that has formats, and writes and rereads the games that are found. Throws
// std::logic_error if one comes back different, or if a reader gives a game that core refuses.
void check_any_file(const std::string& bytes);

} // namespace kansosen::test
