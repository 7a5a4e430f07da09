// One piece in a small texture of its own, for QML to move.
#pragma once

#include "gui/board/board_items.hpp"

namespace kansosen::gui {

// Lengths and points are in the view's coordinates.
class PieceSprite : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT
    // Set one of these: an index into the scene's motions, or into its cells.
    Q_PROPERTY(int motion MEMBER m_motion NOTIFY sourceChanged)
    Q_PROPERTY(int cell MEMBER m_cell NOTIFY sourceChanged)
    // The part of the view that the item should cover while the piece is at rest.
    Q_PROPERTY(QRectF area READ area NOTIFY pieceChanged)
    Q_PROPERTY(Effect effect READ effect NOTIFY pieceChanged)
    Q_PROPERTY(qreal delay READ delay NOTIFY pieceChanged)

public:
    // In the order of PieceMotion::Effect.
    enum Effect { Grow, Drop, Slide, Fade, TurnAway, TurnIn, Vanish, Pop, Carry, Glide };
    Q_ENUM(Effect)

    explicit PieceSprite(QQuickItem* parent = nullptr);

    [[nodiscard]] QRectF area() const;
    [[nodiscard]] Effect effect() const;
    [[nodiscard]] qreal delay() const;

    // How far the piece is from its cell after a share of its path, from 0 to 1.
    Q_INVOKABLE QPointF offsetAt(qreal share) const;

signals:
    void sourceChanged();
    void pieceChanged();

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;

private:
    [[nodiscard]] const PieceMotion* shownMotion() const;
    [[nodiscard]] const Cell* shownCell() const;

    int m_motion = -1;
    int m_cell = -1;
};

} // namespace kansosen::gui
