#include "gui/board/piece_sprite.hpp"

#include "gui/board/piece_painter.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

static_assert(static_cast<int>(PieceMotion::Effect::glide) == PieceSprite::Glide);

Rect boundsWithShadow(const Cell& cell) {
    const Rect bounds = pieceBounds(cell);
    const float margin = 0.1F * std::min(bounds.width, bounds.height);
    return {bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
            bounds.height + 2 * margin};
}

} // namespace

PieceSprite::PieceSprite(QQuickItem* parent) : BoardItem(parent) {
    connect(this, &PieceSprite::sourceChanged, this, &BoardItem::lookChanged);
    connect(this, &BoardItem::lookChanged, this, &PieceSprite::pieceChanged);
}

QRectF PieceSprite::area() const {
    const Cell* cell = shownCell();
    const Rect bounds = cell != nullptr ? boundsWithShadow(*cell) : Rect{};
    return {bounds.x, bounds.y, bounds.width, bounds.height};
}

PieceSprite::Effect PieceSprite::effect() const {
    const PieceMotion* motion = shownMotion();
    return motion != nullptr ? static_cast<Effect>(motion->effect) : Slide;
}

qreal PieceSprite::delay() const {
    const PieceMotion* motion = shownMotion();
    return motion != nullptr ? motion->delay : 0;
}

QPointF PieceSprite::offsetAt(qreal share) const {
    const PieceMotion* motion = shownMotion();
    if (motion == nullptr) {
        return {};
    }
    const Point home = center_of(motion->cell.bounds);
    const std::size_t last = motion->path.size() - 1;
    const auto offset = [&](std::size_t index) {
        const Point point = motion->path[std::min(index, last)];
        return QPointF(point.x - home.x, point.y - home.y);
    };
    const qreal legs = qBound(0.0, share, 1.0) * static_cast<qreal>(last);
    const auto leg = static_cast<std::size_t>(legs);
    return offset(leg) + (offset(leg + 1) - offset(leg)) * (legs - static_cast<qreal>(leg));
}

void PieceSprite::paintScene(QPainter& painter, const BoardScene& scene) {
    if (const Cell* cell = shownCell()) {
        paintPieceOf(BoardCanvas(painter, size(), boundsWithShadow(*cell), scene, dark()), *cell);
    }
}

const PieceMotion* PieceSprite::shownMotion() const {
    const BoardScene* shown = scene();
    return shown != nullptr && m_motion >= 0 && m_motion < std::ssize(shown->motions)
               ? &shown->motions[m_motion]
               : nullptr;
}

const Cell* PieceSprite::shownCell() const {
    if (const PieceMotion* motion = shownMotion()) {
        return &motion->cell;
    }
    const BoardScene* shown = scene();
    return shown != nullptr && m_cell >= 0 && m_cell < std::ssize(shown->view.cells)
               ? &shown->view.cells[m_cell]
               : nullptr;
}

} // namespace kansosen::gui
