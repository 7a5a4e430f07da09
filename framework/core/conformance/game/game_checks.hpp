// The conformance suite for games: what abi/game.h, view.h and extensions.h require, tried over
// seeded random games.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/game.hpp"

namespace kansosen {

// Each check holds its own copy of `game`. Those for extensions that the game lacks are left out.
std::vector<Check> game_checks(const Game& game);

} // namespace kansosen
