// Draws pieces of every shape.
#pragma once

#include "gui/board/board_canvas.hpp"

namespace kansosen::gui {

// Draws a piece with its shadow and label. The piece leaves a margin in `bounds`, which are in the
// canvas's pixels, and its shadow ends within a tenth of their size outside them.
void paintPiece(const BoardCanvas& canvas, const Piece& piece, const QRectF& bounds);

// Draws a cell's piece, if it has one, in its place.
void paintPieceOf(const BoardCanvas& canvas, const Cell& cell);

// The outline of anything but a heap.
QPainterPath piecePath(const Piece& piece, const QRectF& bounds);

} // namespace kansosen::gui
