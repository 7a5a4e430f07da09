// Draws a view. The functions are in the order in which their layers lie.
#pragma once

#include "gui/board/board_canvas.hpp"

#include <QImage>

#include <set>

namespace kansosen::gui {

Rect boundsOf(const View& view);

// The board, its cells with their texts, and the lines and labels that lie under the pieces.
void paintGround(const BoardCanvas& canvas, const View& view);

// `omitted` has indices of cells, and of lines below, that something else is drawing.
void paintPieces(const BoardCanvas& canvas, const View& view,
                 const std::set<std::size_t>& omitted = {});
void paintLinesOverPieces(const BoardCanvas& canvas, const View& view,
                          const std::set<std::size_t>& omitted = {});

// All of the above.
void paintView(QPainter& painter, QSizeF size, const Game& game, const View& view, bool dark);

// The board, centred on a transparent image of `size` logical pixels. Needs a QGuiApplication.
QImage renderView(const Game& game, const View& view, QSize size, bool dark, qreal pixelRatio = 1);

} // namespace kansosen::gui
