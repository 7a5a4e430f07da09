#include "gui/board/board_canvas.hpp"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace kansosen::gui {
namespace {

// Keeps a view with an absurd label from making the font engine rasterise it.
constexpr qreal largestFontPixels = 1000;

QFont fittedFont(const QString& text, qreal height, qreal width, QFont::Weight weight) {
    QFont font;
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(qRound(std::clamp(height, 1.0, largestFontPixels)));
    if (const qreal needed = QFontMetricsF(font).horizontalAdvance(text); needed > width) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * width / needed)));
    }
    return font;
}

void drawCentered(QPainter& painter, const QString& text, QPointF center, const QFont& font,
                  const QColor& color) {
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(center.x() - metrics.horizontalAdvance(text) / 2,
                             std::round(center.y() + metrics.capHeight() / 2)),
                     text);
}

} // namespace

BoardCanvas::BoardCanvas(QPainter& painter, QSizeF size, const Rect& window, const Game& game,
                         bool dark)
    : m_painter(painter), m_game(game), m_dark(dark),
      m_pixelRatio(painter.deviceTransform().m11()) {
    const qreal verticalRatio = painter.deviceTransform().m22();
    const QSizeF pixels(size.width() * m_pixelRatio, size.height() * verticalRatio);
    m_scale = std::min(pixels.width() / window.width, pixels.height() / window.height);
    const Point middle = center_of(window);
    m_origin = QPointF(pixels.width(), pixels.height()) / 2 - QPointF(middle.x, middle.y) * m_scale;
    painter.scale(1 / m_pixelRatio, 1 / verticalRatio);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

BoardCanvas::BoardCanvas(QPainter& painter, QSizeF size, const Rect& window,
                         const BoardScene& scene, bool dark)
    : BoardCanvas(painter, size, window, scene.game, dark) {
    if (scene.isTurned != scene.turning.swaps_axes) {
        m_spine = scene.view.width / 2;
    }
}

BoardCanvas::BoardCanvas(QPainter& painter, const BoardCanvas& like)
    : m_painter(painter), m_game(like.m_game), m_dark(like.m_dark), m_pixelRatio(like.m_pixelRatio),
      m_scale(like.m_scale) {
    painter.setRenderHints(like.m_painter.renderHints());
}

int BoardCanvas::countSide(const QRectF& heap) const {
    if (!m_spine || heap.width() < 1.3 * heap.height()) {
        return 0;
    }
    return heap.center().x() > map(Point{*m_spine, 0}).x() + heap.height() / 4 ? -1 : 1;
}

QColor BoardCanvas::color(ks_color_role role) const {
    return QColor::fromRgba(m_game.color(role, m_dark));
}

QColor BoardCanvas::ownerColor(Seat owner) const {
    return color(owner == nobody ? KS_COLOR_NEUTRAL : KS_COLOR_SEAT_0 + owner);
}

QColor BoardCanvas::pieceColor(const Piece& piece) const {
    return colorOr(piece.color, ownerColor(piece.owner));
}

QColor BoardCanvas::colorOr(ks_color_role role, const QColor& usual) const {
    return role == KS_COLOR_AUTO ? usual : color(role);
}

QPointF BoardCanvas::map(Point point) const {
    return m_origin + QPointF(point.x, point.y) * m_scale;
}

QRectF BoardCanvas::map(const Rect& rect) const {
    return {map(Point{rect.x, rect.y}), QSizeF(map(rect.width), map(rect.height))};
}

QPainterPath BoardCanvas::outline(const Cell& cell, qreal inset) const {
    const QMarginsF margins(inset, inset, inset, inset);
    const QRectF bounds = map(cell.bounds);
    if (cell.shape == KS_CELL_POLYGON) {
        return polygonPath(cell.points, bounds - margins);
    }
    QPainterPath path;
    if (cell.shape == KS_CELL_CIRCLE) {
        path.addEllipse(bounds - margins);
        return path;
    }
    // Rounding the edges of a grid one by one would give its lines uneven widths. So the gap is
    // taken to reach to the next whole unit, and is rounded once.
    const auto snap = [&](qreal start, qreal length, float units) {
        const qreal gap = map(std::ceil(units) - units);
        const qreal shownGap = gap > 0 ? std::max(1.0, std::round(gap)) : 0;
        const qreal lead = std::floor(shownGap / 2);
        const qreal first = std::round(start - gap / 2 + 0.01) + lead;
        const qreal last = std::round(start + length + gap / 2 + 0.01) - (shownGap - lead);
        return std::pair(first, std::max(last, first + 1));
    };
    const auto [left, right] = snap(bounds.left(), bounds.width(), cell.bounds.width);
    const auto [top, bottom] = snap(bounds.top(), bounds.height(), cell.bounds.height);
    const QRectF snapped = QRectF(QPointF(left, top), QPointF(right, bottom)) - margins;
    const qreal radius =
        std::max(0.0, std::min(map(cell.corner_radius) - inset, shorterSide(snapped) / 2));
    path.addRoundedRect(snapped, radius, radius);
    return path;
}

void BoardCanvas::stroke(const QPainterPath& path, const QColor& color, qreal width) const {
    m_painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void BoardCanvas::drawText(const QString& text, QPointF center, qreal height, qreal width,
                           const QColor& color, QFont::Weight weight) const {
    drawCentered(m_painter, text, center, fittedFont(text, height, width, weight), color);
}

void BoardCanvas::drawPill(const QString& text, QPointF center, qreal height, qreal width,
                           const PillColors& colors) const {
    const qreal padding = 0.5 * height;
    const QFont font = fittedFont(text, 0.72 * height, width - padding, QFont::DemiBold);
    QRectF plate(0, 0, std::max(QFontMetricsF(font).horizontalAdvance(text) + padding, height),
                 height);
    plate.moveCenter(center);
    QPainterPath path;
    path.addRoundedRect(plate, height / 2, height / 2);
    m_painter.fillPath(path, colors.fill);
    stroke(path, colors.edge, m_pixelRatio);
    drawCentered(m_painter, text, center, font, colors.text);
}

QRectF squareAround(QPointF center, qreal side) {
    return {center.x() - side / 2, center.y() - side / 2, side, side};
}

qreal shorterSide(const QRectF& rect) {
    return std::min(rect.width(), rect.height());
}

QPainterPath polygonPath(const std::vector<Point>& points, const QRectF& bounds) {
    QPolygonF corners;
    for (const Point point : points) {
        corners << bounds.topLeft() + QPointF(point.x * bounds.width(), point.y * bounds.height());
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath circlePath(QPointF center, qreal radius) {
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    return path;
}

QColor withAlpha(QColor color, qreal factor) {
    color.setAlphaF(color.alphaF() * static_cast<float>(factor));
    return color;
}

QColor blend(const QColor& from, const QColor& to, qreal share) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue()), from.alpha()};
}

bool isLight(const QColor& color) {
    return qGray(color.rgb()) > 140;
}

QColor readableOn(const QColor& background) {
    return isLight(background) ? QColor(0x16, 0x19, 0x1D) : QColor(Qt::white);
}

} // namespace kansosen::gui
