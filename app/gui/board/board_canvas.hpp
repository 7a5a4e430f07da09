// Drawing tools that know a game's colours and coordinates.
#pragma once

#include "gui/board/board_scene.hpp"

#include <QPainter>
#include <QPainterPath>

namespace kansosen::gui {

// Paints in device pixels, so that edges can be put exactly on them at any pixel ratio.
class BoardCanvas {
public:
    // Shows `window`, a part of the view, as large as fits in `size` and centred. Changes the
    // painter's transform and hints.
    BoardCanvas(QPainter& painter, QSizeF size, const Rect& window, const Game& game, bool dark);

    // The same for a part of a scene, which may be turned.
    BoardCanvas(QPainter& painter, QSizeF size, const Rect& window, const BoardScene& scene,
                bool dark);

    // The same colours and scale on another painter, which has no transform.
    BoardCanvas(QPainter& painter, const BoardCanvas& like);

    // The end of a heap, in pixels, at which its count goes: -1 for the left, 1 for the right and 0
    // for the bottom. Turning stacks long heaps, so their counts move to the ends that face
    // inwards.
    [[nodiscard]] int countSide(const QRectF& heap) const;

    [[nodiscard]] QPainter& painter() const { return m_painter; }
    [[nodiscard]] bool dark() const { return m_dark; }
    [[nodiscard]] QColor color(ks_color_role role) const;
    [[nodiscard]] QColor ownerColor(Seat owner) const;
    [[nodiscard]] QColor pieceColor(const Piece& piece) const;

    // For the roles of a piece or a figure, where KS_COLOR_AUTO stands for `usual`.
    [[nodiscard]] QColor colorOr(ks_color_role role, const QColor& usual) const;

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
    std::optional<float> m_spine; // The middle of a turned view.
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
