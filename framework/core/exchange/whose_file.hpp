// Which game a file or a paste is of.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

// Whose file it is: more than one, in the order of `games`, if it reads as well in each. Throws
// InvalidInput if none knows it, or if it is a record of a game that is not among them. Any thread.
std::vector<Game> games_of(const std::vector<Game>& games, const GameFile& file);

} // namespace kansosen
