#include "gui/board/mark_painter.hpp"

#include "gui/board/piece_painter.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

bool isBare(const Cell& cell) {
    return !cell.piece && cell.text.empty();
}

// In a long, narrow cell a circle would be small, and would crowd the value.
bool takesCircle(const Cell& cell) {
    const auto [shorter, longer] = std::minmax(cell.bounds.width, cell.bounds.height);
    return isBare(cell) && longer < 1.4F * shorter;
}

// An invisible point has no outline of its own, so its marks are round and hug its piece.
std::vector<Cell> cellsToMark(std::vector<Cell> cells) {
    for (Cell& cell : cells) {
        if (cell.color == KS_COLOR_NONE && cell.corner_radius < 0.1F * cell.bounds.width &&
            !holdsHeap(cell)) {
            const Point middle = center_of(cell.bounds);
            const float side = std::min(cell.bounds.width, cell.bounds.height) *
                               (cell.piece ? cell.piece->scale : 1);
            cell.bounds = {middle.x - side / 2, middle.y - side / 2, side, side};
            cell.shape = KS_CELL_CIRCLE;
        }
    }
    return cells;
}

} // namespace

MarkPainter::MarkPainter(const BoardCanvas& canvas, const BoardModel& model,
                         const MarkOptions& options)
    : m_canvas(canvas), m_model(model), m_scene(*model.scene()), m_options(options),
      m_cells(cellsToMark(m_scene.view.cells)),
      m_next(model.acceptsTaps() ? model.input().next_taps() : std::vector<Tap>()),
      m_legal(tapped_targets(m_next)), m_hints(model.targetHints()), m_arrows(model.bestPaths()),
      m_ink(canvas.color(KS_COLOR_INK)) {}

void MarkPainter::paintUnderPieces() const {
    if (std::ranges::binary_search(m_legal, m_options.hovered)) {
        tint(m_options.hovered, withAlpha(m_ink, 0.13));
    }
    for (const Cell* cell : legalCells()) {
        if (holdsHeap(*cell)) { // A dot would look like one more counter.
            const qreal width = 1.5 * m_canvas.pixelRatio();
            m_canvas.stroke(m_canvas.outline(*cell, width / 2), withAlpha(m_ink, 0.85), width);
        }
    }
    for (const Target target : m_model.input().entered()) {
        tint(target, withAlpha(m_options.accent, 0.6));
        if (const Cell* cell = anchorCell(target)) {
            const qreal width = 0.055 * shorterSide(m_canvas.map(cell->bounds));
            m_canvas.stroke(m_canvas.outline(*cell, width / 2), m_ink, width);
        }
    }
    for (const auto& [target, hint] : m_hints) {
        const Cell* cell = anchorCell(target);
        const bool hasArrow = !m_arrows.empty() && m_model.input().is_source(target);
        if (cell != nullptr && hint.best && !hasArrow) {
            paintBestRing(*cell);
        }
        if (cell != nullptr && holdsHeap(*cell)) { // Its count lies across the cell's edge.
            paintMark(*cell, hint);
        }
    }
}

void MarkPainter::paintOverPieces() const {
    if (m_options.lastMove) {
        paintLastMove();
    }

    for (const Cell* cell : legalCells()) {
        if (!holdsHeap(*cell)) {
            paintLegalDot(*cell);
        }
    }
    for (const Tap& tap : m_next) {
        if (const Cell* cell = anchorCell(tap.target); cell != nullptr && tap.role == KS_TAP_TAKE) {
            paintTakeRing(*cell);
        }
    }

    paintPath(m_model.mistakenPath(), lastMoveColor, 0.6);
    for (const std::vector<Tap>& taps : m_arrows) {
        paintPath(taps, m_options.accent, 1);
    }
    for (const auto& [target, hint] : m_hints) {
        if (const Cell* cell = anchorCell(target)) {
            if (!holdsHeap(*cell)) {
                paintMark(*cell, hint);
            }
            paintValue(*cell, hint);
        }
    }
    if (const Cell* cell = anchorCell(m_options.previewed)) {
        paintPreview(*cell);
    }
    if (const TargetArea* area = find_area(m_scene.areas, m_options.focused)) {
        paintFocus(*area);
    }
}

const Cell* MarkPainter::anchorCell(Target target) const {
    const TargetArea* area = find_area(m_scene.areas, target);
    return area != nullptr ? &m_cells[area->anchor] : nullptr;
}

bool MarkPainter::isPlacingAnywhere() const {
    const auto placings = std::ranges::count(m_next, KS_TAP_PLACE, &Tap::role);
    const auto isFree = [&](const TargetArea& area) { return !m_cells[area.anchor].piece; };
    return placings > 0 && placings == std::ranges::count_if(m_scene.areas, isFree) &&
           std::ranges::count(m_next, KS_TAP_FROM, &Tap::role) == 0;
}

// Dots on every free cell tell nothing, and would crowd the cells' texts.
bool MarkPainter::needsLegalDots() const {
    return m_options.legalMoves && !isPlacingAnywhere() &&
           std::ranges::any_of(m_scene.areas, [&](const TargetArea& area) {
               const Cell& cell = m_cells[area.anchor];
               const bool legal = std::ranges::binary_search(m_legal, area.target);
               return cell.piece ? legal : !legal || cell.text.empty();
           });
}

// The anchors to mark as legal. A hint or a preview takes the mark's place.
std::vector<const Cell*> MarkPainter::legalCells() const {
    std::vector<const Cell*> cells;
    if (needsLegalDots()) {
        for (const Tap& tap : m_next) {
            const Cell* cell = anchorCell(tap.target);
            if (cell != nullptr && tap.role != KS_TAP_TAKE && !m_hints.contains(tap.target) &&
                tap.target != m_options.previewed) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

void MarkPainter::tint(Target target, const QColor& color) const {
    if (const TargetArea* area = find_area(m_scene.areas, target)) {
        for (const std::size_t index : area->cells) {
            m_canvas.painter().fillPath(m_canvas.outline(m_cells[index]), color);
        }
    }
}

void MarkPainter::strokeAccent(const QPainterPath& path, qreal width) const {
    m_canvas.stroke(path, haloColor, width + 1.5 * m_canvas.pixelRatio());
    m_canvas.stroke(path, m_options.accent, width);
}

void MarkPainter::paintLegalDot(const Cell& cell) const {
    const QRectF bounds = m_canvas.outline(cell).boundingRect();
    const qreal side = shorterSide(bounds);
    if (isBare(cell)) {
        m_canvas.painter().fillPath(circlePath(bounds.center(), 0.115 * side),
                                    withAlpha(m_ink, 0.42));
        return;
    }
    // The dot may overlap the piece, and one of its two tones shows on any colour.
    const QPainterPath dot = circlePath(cornerSpot(cell, 1), 0.065 * side);
    m_canvas.stroke(dot, readableOn(m_ink), 3 * m_canvas.pixelRatio());
    m_canvas.painter().fillPath(dot, m_ink);
}

void MarkPainter::paintMark(const Cell& cell, const MoveHint& hint) const {
    const QRectF bounds = m_canvas.outline(cell).boundingRect();
    const qreal side = shorterSide(bounds);
    const qreal width = std::min(0.06 * side, 3.5 * m_canvas.pixelRatio());
    if (hint.mark == MoveHint::Candidate) {
        QPen pen(m_options.accent, width, Qt::CustomDashLine, Qt::RoundCap);
        pen.setDashPattern({1.5, 2});
        m_canvas.painter().strokePath(circlePath(bounds.center(), 0.46 * side - width), pen);
    } else if (hint.mark == MoveHint::Played && !hint.best) {
        m_canvas.stroke(m_canvas.outline(cell, width / 2), m_ink, 0.7 * width);
    } else if (hint.mark == MoveHint::Mistaken) {
        m_canvas.stroke(m_canvas.outline(cell, width / 2), lastMoveColor, width);
        const QPointF top(bounds.right() - 0.1 * side, bounds.top() + 0.02 * side);
        const qreal size =
            std::clamp(0.17 * side, 6 * m_canvas.pixelRatio(), 11 * m_canvas.pixelRatio());
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygonF({top + QPointF(-size, -size / 2), top + QPointF(size, -size / 2),
                       top + QPointF(0, 1.2 * size)}));
        triangle.closeSubpath();
        m_canvas.stroke(triangle, Qt::white, 2 * m_canvas.pixelRatio());
        m_canvas.painter().fillPath(triangle, lastMoveColor);
    }
}

void MarkPainter::paintBestRing(const Cell& cell) const {
    const QRectF bounds = m_canvas.outline(cell).boundingRect();
    const qreal side = shorterSide(bounds);
    const qreal width = std::min(0.07 * side, 4 * m_canvas.pixelRatio());
    strokeAccent(takesCircle(cell) && cell.shape != KS_CELL_CIRCLE
                     ? circlePath(bounds.center(), 0.44 * side - width / 2)
                     : m_canvas.outline(cell, 0.7 * width),
                 width);
}

// A proved value is on a filled pill. An estimate is bare, or on an outlined one over a piece.
void MarkPainter::paintValue(const Cell& cell, const MoveHint& hint) const {
    if (hint.text.isEmpty()) {
        return;
    }
    const QRectF bounds = m_canvas.outline(cell).boundingRect();
    const qreal side = shorterSide(bounds);
    QPointF center = bounds.center();
    qreal height = std::clamp(17 * m_canvas.pixelRatio(), 0.46 * side, 0.6 * side);
    const qreal withinRing = takesCircle(cell) ? 0.68 * side : 0.8 * bounds.width();
    qreal width = hint.best ? withinRing : 0.94 * bounds.width();
    if (!isBare(cell)) {
        height = std::clamp(17 * m_canvas.pixelRatio(), 0.2 * side, 0.4 * side);
        width = 0.9 * bounds.width();
        // A heap's badge and the text under a piece take up the bottom of a cell.
        const bool onTop =
            holdsHeap(cell) || (cell.piece && (!cell.text.empty() || cell.piece->count > 1));
        const qreal inset =
            holdsHeap(cell) ? height / 5 : height / 2 + (cell.piece ? 0 : 0.09 * side);
        center.setY(onTop ? bounds.top() + inset : bounds.bottom() - inset);
    }
    if (const int end = holdsHeap(cell) ? m_canvas.countSide(bounds) : 0; end != 0) {
        center = bounds.center() - QPointF(end * (bounds.width() / 2 - 0.16 * side), 0);
        width = 0.85 * side;
    }
    const QColor ground = m_canvas.color(cell.color == KS_COLOR_NONE ? KS_COLOR_BOARD : cell.color);
    if (cell.color == KS_COLOR_NONE && isBare(cell)) { // Lines would run through the text.
        m_canvas.painter().fillPath(circlePath(center, 0.39 * side), ground);
    }
    if (hint.proved && hint.best && takesCircle(cell)) {
        // A pill would cut through the best move's ring, so the ring itself is filled.
        m_canvas.painter().fillPath(circlePath(center, 0.42 * side), m_options.accent);
        m_canvas.drawText(hint.text, center, 0.78 * height, width, readableOn(m_options.accent),
                          QFont::Bold);
    } else if (hint.proved) {
        const QColor fill = hint.best ? m_options.accent : m_ink;
        const QColor edge = withAlpha(readableOn(fill), cell.piece ? 0.6 : 0);
        m_canvas.drawPill(hint.text, center, height, width, {readableOn(fill), fill, edge});
    } else if (cell.piece) {
        m_canvas.drawPill(hint.text, center, height, width, {m_ink, ground, m_ink});
    } else {
        m_canvas.drawText(hint.text, center, 0.78 * height, width, m_ink,
                          hint.best ? QFont::Bold : QFont::Medium);
    }
}

// The lines reach the board's edges, to be seen around the finger.
void MarkPainter::paintPreview(const Cell& cell) const {
    const QPointF center = m_canvas.outline(cell).boundingRect().center();
    const QRectF board = m_canvas.map(Rect{0, 0, m_scene.view.width, m_scene.view.height});
    const qreal radius = 0.68 * shorterSide(m_canvas.map(cell.bounds));
    QPainterPath crosshair = circlePath(center, radius);
    for (const int sign : {-1, 1}) {
        crosshair.moveTo(center + QPointF(sign * radius, 0));
        crosshair.lineTo(sign < 0 ? board.left() : board.right(), center.y());
        crosshair.moveTo(center + QPointF(0, sign * radius));
        crosshair.lineTo(center.x(), sign < 0 ? board.top() : board.bottom());
    }
    strokeAccent(crosshair, 2 * m_canvas.pixelRatio());
    if (isBare(cell) && m_scene.toMove != nobody) {
        Cell ghost = m_scene.view.cells[static_cast<std::size_t>(&cell - m_cells.data())];
        ghost.piece = m_scene.seatPieces[m_scene.toMove];
        m_canvas.painter().setOpacity(0.6);
        paintPieceOf(m_canvas, ghost);
        m_canvas.painter().setOpacity(1);
    }
}

// White within black shows on every colour.
void MarkPainter::paintFocus(const TargetArea& area) const {
    Cell frame = m_cells[area.anchor];
    if (area.cells.size() > 1) {
        frame = {.bounds = area.bounds,
                 .corner_radius = 0.2F * std::min(area.bounds.width, area.bounds.height)};
    }
    const qreal pixel = m_canvas.pixelRatio();
    const QPainterPath path = m_canvas.outline(frame, pixel);
    m_canvas.stroke(path, QColor(0x16, 0x19, 0x1D), 5 * pixel);
    m_canvas.stroke(path, Qt::white, 2.5 * pixel);
}

} // namespace kansosen::gui
