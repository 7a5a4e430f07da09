// The marks that show the whole of a move: the last one, the best and a mistaken one. Also
// those of captures.
#include "core/board/tap_roles.hpp"
#include "gui/board/mark_painter.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

bool resemblesLastMove(const QColor& color) {
    return std::abs(color.red() - lastMoveColor.red()) +
               std::abs(color.green() - lastMoveColor.green()) +
               std::abs(color.blue() - lastMoveColor.blue()) <
           140;
}

} // namespace

// A spot clear of the cell's piece and text: in an upper corner, on the left if `side` is -1.
QPointF MarkPainter::cornerSpot(const Cell& cell, int side) const {
    const QRectF bounds = m_canvas.map(cell.bounds);
    const qreal size = shorterSide(bounds);
    const qreal inset =
        cell.shape == KS_CELL_RECTANGLE
            ? 0.115 * size + 0.25 * std::min(m_canvas.map(cell.corner_radius), size / 2)
            : 0.17 * size;
    return {bounds.center().x() + side * (bounds.width() / 2 - inset), bounds.top() + inset};
}

void MarkPainter::paintLastMove() const {
    const std::vector<Tap>& taps = m_model.lastMove();
    for (const Tap& tap : taps) {
        const TargetArea* area = find_area(m_scene.areas, tap.target);
        if (area == nullptr) {
            continue;
        }
        const Cell& cell = m_cells[played_cell(m_scene.view, *area)];
        if (tap.role == KS_TAP_TAKE) {
            paintCross(cell, lastMoveColor, 0.6);
        } else {
            paintLastPlace(cell, tap.target == final_place_of(taps));
        }
    }
}

// The square is filled where the move ended, and hollow where it began or passed.
void MarkPainter::paintLastPlace(const Cell& cell, bool isFinal) const {
    const QRectF bounds = m_canvas.outline(cell).boundingRect();
    const bool middleIsFree = cell.text.empty() && !holdsHeap(cell) &&
                              (cell.piece ? cell.piece->label.empty() && cell.piece->figures.empty()
                                          : !std::ranges::binary_search(m_legal, cell.target));
    const qreal side = (middleIsFree ? 0.19 : 0.13) * shorterSide(bounds);
    QPainterPath square;
    square.addRoundedRect(squareAround(middleIsFree ? bounds.center() : cornerSpot(cell, -1), side),
                          0.18 * side, 0.18 * side);
    if (isFinal) {
        const bool onRed =
            middleIsFree && cell.piece && resemblesLastMove(m_canvas.pieceColor(*cell.piece));
        m_canvas.stroke(square, QColor(255, 255, 255, 170), 1.6 * m_canvas.pixelRatio());
        m_canvas.painter().fillPath(square, onRed ? QColor(Qt::white) : lastMoveColor);
    } else {
        m_canvas.stroke(square, lastMoveColor, 0.22 * side);
    }
}

// It is drawn even if legal moves are not, since the rules of taking are easily forgotten.
void MarkPainter::paintTakeRing(const Cell& cell) const {
    const QRectF bounds = m_canvas.map(cell.bounds);
    const qreal width = std::min(0.07 * shorterSide(bounds), 4 * m_canvas.pixelRatio());
    const QPainterPath ring = circlePath(bounds.center(), 0.5 * shorterSide(bounds) - width / 2);
    const auto hint = m_hints.find(cell.target);
    m_canvas.stroke(ring, Qt::white, width + 2 * m_canvas.pixelRatio());
    m_canvas.stroke(
        ring, hint != m_hints.end() && hint->second.best ? m_options.accent : lastMoveColor, width);
}

void MarkPainter::paintCross(const Cell& cell, const QColor& color, qreal weight) const {
    const QRectF bounds = m_canvas.map(cell.bounds);
    const qreal side = weight * shorterSide(bounds);
    const QRectF ends = squareAround(bounds.center(), 0.36 * side);
    QPainterPath cross(ends.topLeft());
    cross.lineTo(ends.bottomRight());
    cross.moveTo(ends.topRight());
    cross.lineTo(ends.bottomLeft());
    m_canvas.stroke(cross, haloColor, 0.11 * side + 2 * m_canvas.pixelRatio());
    m_canvas.stroke(cross, color, 0.11 * side);
}

void MarkPainter::paintPath(const std::vector<Tap>& taps, const QColor& color, qreal weight) const {
    paintArrow(route_of(taps), color, weight);
    for (const Tap& tap : taps) {
        if (const Cell* cell = anchorCell(tap.target); cell != nullptr && tap.role == KS_TAP_TAKE) {
            paintCross(*cell, color, weight);
        }
    }
}

void MarkPainter::paintArrow(const std::vector<Target>& taps, const QColor& color,
                             qreal weight) const {
    QList<QPointF> points;
    qreal side = 0;
    for (const Target target : taps) {
        if (const Cell* cell = anchorCell(target)) {
            points.append(m_canvas.map(center_of(cell->bounds)));
            side = weight * shorterSide(m_canvas.map(cell->bounds));
        }
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 2) {
        return;
    }
    if (const Cell* start = anchorCell(taps.front());
        start != nullptr && start->piece && !start->piece->label.empty()) {
        // The arrow starts clear of the label that tells what the piece is.
        const qreal clearance = 0.3 * shorterSide(m_canvas.map(start->bounds));
        points[0] = QLineF(points[0], points[1]).unitVector().pointAt(clearance);
    }
    const QPointF end = points.takeLast();
    const QLineF lastLeg = QLineF(points.last(), end).unitVector();
    const QPointF along(lastLeg.dx() * side, lastLeg.dy() * side);
    const QPointF across(-along.y(), along.x());
    const QPointF neck = end - 0.28 * along;
    QPainterPath shaft;
    shaft.addPolygon(QPolygonF(points) << neck);
    QPainterPath head;
    head.addPolygon(QPolygonF({end + 0.12 * along, neck + 0.25 * across, neck - 0.25 * across}));
    head.closeSubpath();
    const QPen pen(Qt::black, 0.16 * side, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPainterPath arrow = QPainterPathStroker(pen).createStroke(shaft).united(head);
    m_canvas.stroke(arrow, haloColor, 2 * m_canvas.pixelRatio());
    m_canvas.painter().fillPath(arrow, color);
}

} // namespace kansosen::gui
