// Draws pieces of every shape.
#pragma once

#include "gui/board/board_canvas.hpp"

#include <QImage>

namespace kansosen::gui {

// Draws a piece with its shadow and label. The piece leaves a margin in `bounds`, which are in the
// canvas's pixels, and its shadow ends within a tenth of their size outside them.
void paintPiece(const BoardCanvas& canvas, const Piece& piece, const QRectF& bounds);

// Draws a cell's piece, if it has one, in its place.
void paintPieceOf(const BoardCanvas& canvas, const Cell& cell);

// Draws many cells' pieces. Shading is most of the cost of a full board, so pieces that look alike
// are shaded once and then copied.
class PieceStamper {
public:
    explicit PieceStamper(const BoardCanvas& canvas) : m_canvas(canvas) {}

    void paintPieceOf(const Cell& cell);

private:
    struct Stamp {
        Piece piece;
        QRectF bounds; // Within the image.
        QImage image;
    };

    const BoardCanvas& m_canvas;
    std::vector<Stamp> m_stamps;
};

// The outline of anything but a heap.
QPainterPath piecePath(const Piece& piece, const QRectF& bounds);

} // namespace kansosen::gui
