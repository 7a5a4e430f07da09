// Collects a game's view, refusing one that could not be drawn. Faults throw GameFault.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

// Texts are already in the process's language, so Text::english() gives them as they are.
View read_view(const Position& position, Seat viewer);

Piece read_piece(const ks_game& game, const ks_piece& given);

} // namespace kansosen
