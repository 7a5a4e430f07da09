// Finds the files that go with a file of games, where there are folders to look in.
#pragma once

#include "core/base/paths.hpp"
#include "core/record/game_file.hpp"

namespace kansosen {

// Such as a WTHOR file's name lists, from its own folder. One that cannot be read is left out.
std::vector<GameFile> companions_beside(const Game& game, const Path& file);

} // namespace kansosen
