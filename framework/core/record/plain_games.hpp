// The text that every game reads: move lists, boards drawn in rows, and links that hold either.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

// A line is a game, unless its numbers or its moves show that it goes on with the one before.
// Every other line is an error or a note, except empty ones and comments. Leaves `index` unset.
void read_plain_games(const Game& game, std::string_view text,
                      const std::function<void(GameInFile)>& visit);

} // namespace kansosen
