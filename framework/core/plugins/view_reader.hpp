// Collects a game's view, refusing one that could not be drawn. Faults throw GameFault.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <functional>

namespace kansosen {

// Texts are already in the process's language, so Text::english() gives them as they are.
View read_view(const Position& position, Seat viewer);

// The same for whatever `draw` has the game put on the canvas.
using DrawView = std::function<ks_status(const ks_canvas*)>;
View read_view(const ks_game& game, Seat viewer, const DrawView& draw);

Piece read_piece(const ks_game& game, const ks_piece& given);

} // namespace kansosen
