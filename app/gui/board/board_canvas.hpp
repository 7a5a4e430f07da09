// Drawing tools that know a game's colours and coordinates.
#pragma once

#include "core/plugins/game.hpp"

#include <QPainter>
#include <QPainterPath>

namespace kansosen::gui {

// Paints in device pixels, so that edges can be put exactly on them at any pixel ratio.
class BoardCanvas {
public:
    // Shows `window`, a part of the view, as large as fits in `size` and centred. Changes the
    // painter's transform and hints.
    BoardCanvas(QPainter& painter, QSizeF size, const Rect& window, const Game& game, bool dark);

    // The same colours and scale on another painter, which has no transform.
    BoardCanvas(QPainter& painter, const BoardCanvas& like);

    [[nodiscard]] QPainter& painter() const { return m_painter; }
    [[nodiscard]] bool dark() const { return m_dark; }
    [[nodiscard]] QColor color(ks_color_role role) const;
    [[nodiscard]] QColor ownerColor(Seat owner) const;

    // Device pixels in a logical one.
    [[nodiscard]] qreal pixelRatio() const { return m_pixelRatio; }

    [[nodiscard]] qreal map(float length) const { return length * m_scale; }
    [[nodiscard]] QPointF map(Point point) const;
    [[nodiscard]] QRectF map(const Rect& rect) const;

    // A cell's outline, `inset` pixels inside it.
    [[nodiscard]] QPainterPath outline(const Cell& cell, qreal inset = 0) const;

    // Ends and joins are round.
    void stroke(const QPainterPath& path, const QColor& color, qreal width) const;

    // One centred line of plain text. `height` is its font size, which shrinks to fit `width`.
    void drawText(const QString& text, QPointF center, qreal height, qreal width,
                  const QColor& color, QFont::Weight weight = QFont::DemiBold) const;

    struct PillColors {
        QColor text;
        QColor fill;
        QColor edge = Qt::transparent;
    };

    // Text on a rounded plate that is `height` tall and at most `width` wide.
    void drawPill(const QString& text, QPointF center, qreal height, qreal width,
                  const PillColors& colors) const;

private:
    QPainter& m_painter;
    const Game& m_game;
    bool m_dark;
    qreal m_pixelRatio;
    qreal m_scale;
    QPointF m_origin;
};

QRectF squareAround(QPointF center, qreal side);
qreal shorterSide(const QRectF& rect);

// `points` lie in the unit square, which is fitted to `bounds`.
QPainterPath polygonPath(const std::vector<Point>& points, const QRectF& bounds);
QPainterPath circlePath(QPointF center, qreal radius);

QColor withAlpha(QColor color, qreal factor);
QColor blend(const QColor& from, const QColor& to, qreal share);
bool isLight(const QColor& color);

// Near black or white, whichever can be read on `background`.
QColor readableOn(const QColor& background);

} // namespace kansosen::gui
