// The pictures that can be copied or saved of the game on screen. Both may throw GameFault.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/record/match.hpp"
#include "gui/board/board_scene.hpp"

#include <QImage>

namespace kansosen::gui {

// With the board's move numbers, and turned as the player has turned it.
QImage pictureOfBoard(const BoardScene& scene, bool dark);

// Every move of `line`, which starts as the match does, as a numbered piece.
QImage diagramOfGame(const Registry& plugins, const Match& match, const LineOfPlay& line,
                     Turning turning);

} // namespace kansosen::gui
