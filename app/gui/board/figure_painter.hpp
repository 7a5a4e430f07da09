// Draws the figures of a piece, from their path data.
#pragma once

#include "gui/board/board_canvas.hpp"

namespace kansosen::gui {

// Turns what is drawn about `center` to the way that the piece faces.
QTransform facingOf(const Piece& piece, QPointF center);

// Upright, with the figure's square fitted to `square`. The path must have been checked.
QPainterPath figurePath(const Figure& figure, const QRectF& square);

// Upright. A figure that is the body gets only its stroke.
void paintFigures(const BoardCanvas& canvas, const Piece& piece, const QRectF& square);

// The middle of a shape's area, which in a wedge is nearer the blunt end.
QPointF centroidOf(const QPainterPath& shape);

} // namespace kansosen::gui
