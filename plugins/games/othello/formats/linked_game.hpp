// A game that a site has put in a link: its moves, its board, or both.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen::othello {

// A bad game comes with its error. None if the link does not seem to hold a game.
std::optional<FileGame> game_in_link(std::string_view link);

} // namespace kansosen::othello
