// The files that every game has: move lists, a game a line, and Kansosen's own records.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

// Skips empty lines and those that start with '#'. A record may span lines. Leaves `index` unset.
void read_plain_games(const Game& game, std::string_view text,
                      const std::function<void(GameInFile)>& visit);

// The text of the first record, or nothing if there is none.
std::string_view first_record_in(std::string_view text);

} // namespace kansosen
