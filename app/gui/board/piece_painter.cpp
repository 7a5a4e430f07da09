#include "gui/board/piece_painter.hpp"

#include "core/board/piece_changes.hpp"
#include "gui/board/board_scene.hpp"
#include "gui/board/figure_painter.hpp"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kansosen::gui {
namespace {

// Of the side of the piece's square.
constexpr qreal discRadius = 0.43;

// Bound the memory that stamps take, whatever a game draws. The first is in pixels.
constexpr qreal largestStamp = 400;
constexpr std::size_t mostStamps = 32;

// In the canvas's pixels. A rectangle's edges are moved onto whole pixels, and its piece follows.
QRectF placeOfPiece(const BoardCanvas& canvas, const Cell& cell) {
    const QRectF bounds = canvas.map(pieceBounds(cell));
    if (cell.shape != KS_CELL_RECTANGLE) {
        return bounds;
    }
    return bounds.translated(canvas.outline(cell).boundingRect().center() -
                             canvas.map(center_of(cell.bounds)));
}

QPainterPath thickened(const QPainterPath& path, qreal width) {
    QPainterPathStroker stroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    stroker.setCurveThreshold(0.05);
    return stroker.createStroke(path);
}

void paintRoundShadow(QPainter& painter, QPointF center, qreal radius) {
    const QPointF below = center + QPointF(0, 0.1 * radius);
    QRadialGradient shadow(below, 1.13 * radius);
    shadow.setStops(
        {{0.72, QColor(0, 0, 0, 120)}, {0.88, QColor(0, 0, 0, 42)}, {1, QColor(0, 0, 0, 0)}});
    painter.fillPath(circlePath(below, 1.13 * radius), shadow);
}

// Faint copies, each a little lower, stand in for a blur.
void paintShadow(QPainter& painter, const QPainterPath& path, qreal side, int strength) {
    for (int step = 1; step <= 4; ++step) {
        painter.fillPath(path.translated(0, 0.011 * side * step), QColor(0, 0, 0, strength));
    }
}

// Lit from the upper left.
QRadialGradient sheen(const QColor& color, QPointF center, qreal radius) {
    const bool light = isLight(color);
    QRadialGradient gradient(center - QPointF(0.32, 0.42) * radius, 1.55 * radius);
    gradient.setStops({{0, blend(color, Qt::white, light ? 0.8 : 0.26)},
                       {0.5, blend(color, Qt::white, light ? 0 : 0.04)},
                       {1, blend(color, QColor(8, 14, 26), light ? 0.22 : 0.4)}});
    return gradient;
}

void paintBody(const BoardCanvas& canvas, const QPainterPath& path, const QColor& color,
               QPointF center, qreal radius) {
    canvas.painter().fillPath(path, sheen(color, center, radius));
    canvas.stroke(path, withAlpha(blend(color, Qt::black, 0.55), 0.4), std::max(0.6, radius / 36));
}

// Up to `count` places for counters that do not touch, within an ellipse of half-axes `room`. They
// follow a sunflower's spiral, so adding one leaves the others where they lie.
std::vector<QPointF> counterPlaces(std::uint32_t count, qreal radius, QSizeF room) {
    constexpr qreal goldenAngle = std::numbers::pi * (3 - 2.2360679774997896);
    std::vector<QPointF> places;
    for (int index = 0; places.size() < count; ++index) {
        const qreal reach = count == 1 ? 0 : 1.3 * radius * std::sqrt(index + 0.5);
        if (reach > std::max(room.width(), room.height())) {
            break;
        }
        const qreal angle = index * goldenAngle + 0.6;
        const QPointF place = reach * QPointF(std::cos(angle), std::sin(angle));
        if (std::hypot(place.x() / room.width(), place.y() / room.height()) <= 1) {
            places.push_back(place);
        }
    }
    return places;
}

void paintHeap(const BoardCanvas& canvas, const Piece& heap, const QRectF& bounds) {
    const QColor color = canvas.pieceColor(heap);
    const qreal side = shorterSide(bounds);
    if (side <= 0) {
        return;
    }
    const int end = canvas.countSide(bounds);
    // In units of `side`. The limit keeps the search for places short in a sliver of a cell.
    const QSizeF margin = end == 0 ? QSizeF(0.16, 0.27) : QSizeF(0.46, 0.16);
    const QSizeF room = (bounds.size() / side / 2 - margin).boundedTo({2, 2});
    qreal size = 0.11;
    std::vector<QPointF> places = counterPlaces(heap.count, size, room);
    while (places.size() < heap.count) {
        size *= 0.93;
        places = counterPlaces(heap.count, size, room);
    }
    const qreal radius = size * side;
    const bool isRaised = end == 0 && !heap.label.empty();
    const QPointF middle = bounds.center() - QPointF(0, isRaised ? 0.09 * side : 0);
    for (std::uint32_t index = heap.count; index-- > 0;) {
        const QPointF center = middle + side * places[index];
        paintRoundShadow(canvas.painter(), center, radius);
        paintBody(canvas, circlePath(center, radius), blend(color, Qt::black, 0.05 * (index % 3)),
                  center, radius);
    }
    if (!heap.label.empty()) {
        const qreal height = std::clamp(21 * canvas.pixelRatio(), 0.28 * side, 0.42 * side);
        const qreal inset = height / 2 - 0.08 * side;
        const QPointF offset = end == 0 ? QPointF(0, bounds.height() / 2 - inset)
                                        : QPointF(end * (bounds.width() / 2 - inset), 0);
        canvas.drawPill(QString::fromStdString(heap.label), bounds.center() + offset, height,
                        (end == 0 ? 0.9 : 0.56) * side,
                        {Qt::white, QColor(20, 22, 26, 225), QColor(255, 255, 255, 50)});
    }
}

QPainterPath uprightPath(const Piece& piece, const QRectF& bounds) {
    const qreal side = shorterSide(bounds);
    const QPointF center = bounds.center();
    QPainterPath path;
    switch (piece.shape) {
    case KS_PIECE_RING:
        path = circlePath(center, 0.385 * side);
        path.addPath(circlePath(center, 0.245 * side));
        return path;
    case KS_PIECE_CROSS: {
        const QRectF ends = squareAround(center, 0.54 * side);
        path.moveTo(ends.topLeft());
        path.lineTo(ends.bottomRight());
        path.moveTo(ends.topRight());
        path.lineTo(ends.bottomLeft());
        // Merging the arms flattens their curves, which shows unless it is done at a large size.
        const QTransform larger = QTransform::fromScale(16, 16);
        return larger.inverted().map(thickened(larger.map(path), 16 * 0.15 * side).simplified());
    }
    case KS_PIECE_SQUARE:
        path.addRoundedRect(squareAround(center, 0.74 * side), 0.12 * side, 0.12 * side);
        return path;
    case KS_PIECE_POLYGON:
        return polygonPath(piece.points, squareAround(center, 2 * discRadius * side));
    case KS_PIECE_FIGURE:
        return figurePath(piece.figures.at(0), squareAround(center, 2 * discRadius * side));
    default:
        return circlePath(center, discRadius * side);
    }
}

bool isMark(const Piece& piece) {
    return piece.shape == KS_PIECE_RING || piece.shape == KS_PIECE_CROSS;
}

void paintLabel(const BoardCanvas& canvas, const Piece& piece, const QRectF& bounds) {
    const QColor color = canvas.pieceColor(piece);
    const QString label = QString::fromStdString(piece.label);
    const qreal side = piece.label_scale * shorterSide(bounds);
    if (piece.shape == KS_PIECE_CROSS) {
        canvas.drawPill(label, bounds.center(), 0.36 * side, 0.8 * side,
                        {canvas.colorOr(piece.label_color, readableOn(color)), color});
        return;
    }
    const bool hasRim = piece.shape == KS_PIECE_RING || piece.shape == KS_PIECE_RINGED_DISC;
    const QColor usual = isMark(piece) ? canvas.color(KS_COLOR_INK) : readableOn(color);
    const QPointF center =
        piece.shape == KS_PIECE_FIGURE ? centroidOf(uprightPath(piece, bounds)) : bounds.center();
    canvas.drawText(label, center, (hasRim ? 0.3 : 0.4) * side, (hasRim ? 0.42 : 0.62) * side,
                    canvas.colorOr(piece.label_color, usual));
}

// The figures and the label turn with the piece. Its shading and its count do not.
void paintFace(const BoardCanvas& canvas, const Piece& piece, const QRectF& bounds) {
    const qreal side = shorterSide(bounds);
    canvas.painter().save();
    canvas.painter().setTransform(facingOf(piece, bounds.center()), true);
    paintFigures(canvas, piece, squareAround(bounds.center(), 2 * discRadius * side));
    if (!piece.label.empty()) {
        paintLabel(canvas, piece, bounds);
    }
    canvas.painter().restore();
    if (piece.count > 1) {
        canvas.drawPill(QString::number(piece.count), bounds.center() + QPointF(0.33, 0.28) * side,
                        0.42 * side, 0.52 * side,
                        {Qt::white, QColor(20, 22, 26), QColor(255, 255, 255, 200)});
    }
}

} // namespace

QPainterPath piecePath(const Piece& piece, const QRectF& bounds) {
    return facingOf(piece, bounds.center()).map(uprightPath(piece, bounds));
}

void paintPiece(const BoardCanvas& canvas, const Piece& piece, const QRectF& bounds) {
    if (piece.shape == KS_PIECE_HEAP) {
        paintHeap(canvas, piece, bounds);
        return;
    }
    const QColor color = canvas.pieceColor(piece);
    const QPainterPath path = piecePath(piece, bounds);
    const qreal side = shorterSide(bounds);
    const qreal radius = discRadius * side;
    const QPointF center = bounds.center();
    if (piece.shape == KS_PIECE_DISC || piece.shape == KS_PIECE_RINGED_DISC) {
        paintRoundShadow(canvas.painter(), center, radius);
    } else {
        paintShadow(canvas.painter(), path, side, isMark(piece) ? 10 : 24);
    }
    if (isMark(piece)) {
        QLinearGradient shade(bounds.topLeft(), bounds.bottomLeft());
        shade.setStops({{0, blend(color, Qt::white, 0.16)}, {1, blend(color, Qt::black, 0.08)}});
        canvas.painter().fillPath(path, shade);
    } else {
        paintBody(canvas, path, color, center, radius);
    }
    if (piece.shape == KS_PIECE_RINGED_DISC) {
        canvas.stroke(circlePath(center, 0.64 * radius), withAlpha(readableOn(color), 0.45),
                      0.1 * radius);
    }
    paintFace(canvas, piece, bounds);
}

void paintPieceOf(const BoardCanvas& canvas, const Cell& cell) {
    if (!cell.piece) {
        return;
    }
    Piece piece = *cell.piece;
    if (holdsHeap(cell) && !cell.text.empty()) {
        // A heap covers its cell, so the cell's text joins it on the badge.
        piece.label += (piece.label.empty() ? "" : " · ") + cell.text;
    }
    paintPiece(canvas, piece, placeOfPiece(canvas, cell));
}

void PieceStamper::paintPieceOf(const Cell& cell) {
    if (!cell.piece) {
        return;
    }
    QRectF bounds = placeOfPiece(m_canvas, cell);
    if (holdsHeap(cell) || bounds.width() > largestStamp || m_stamps.size() >= mostStamps) {
        gui::paintPieceOf(m_canvas, cell);
        return;
    }
    // On half pixels a piece is centred well enough, and needs at most four stamps.
    const QPointF center = QPointF((2 * bounds.center()).toPoint()) / 2;
    const int reach = qCeil(0.6 * bounds.width()) + 1;
    const QPoint corner(qFloor(center.x()) - reach, qFloor(center.y()) - reach);
    bounds = squareAround(center - corner, bounds.width());
    auto stamp = std::ranges::find_if(m_stamps, [&](const Stamp& made) {
        return made.bounds == bounds && same_piece(made.piece, *cell.piece);
    });
    if (stamp == m_stamps.end()) {
        QImage image(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintPiece(BoardCanvas(painter, m_canvas), *cell.piece, bounds);
        painter.end();
        stamp = m_stamps.insert(stamp, {*cell.piece, bounds, image});
    }
    m_canvas.painter().drawImage(corner, stamp->image);
}

} // namespace kansosen::gui
