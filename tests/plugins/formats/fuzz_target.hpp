// What must hold for any bytes at all.
#pragma once

#include <string>

namespace kansosen::test {

// Reads them, as the game that their start suggests, and writes and rereads the first game. Throws
// std::logic_error if one comes back different, or if a reader gives a game that core refuses.
void check_any_file(const std::string& bytes);

} // namespace kansosen::test
