#pragma once

#include "gui/review/review_controller.hpp"

#include <QPointer>
#include <QQuickPaintedItem>

namespace kansosen::gui {

// The near player's winning chances over a game. What is estimated is a thin line, and what is
// proved a thick one. That player's mistakes point down, and the other's up.
class ChancesGraph : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        kansosen::gui::ReviewController* source READ source WRITE setSource NOTIFY lookChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY lookChanged)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QColor bad MEMBER m_bad NOTIFY lookChanged)

public:
    explicit ChancesGraph(QQuickItem* parent = nullptr);

    [[nodiscard]] ReviewController* source() const { return m_source; }
    void setSource(ReviewController* source);

    Q_INVOKABLE int plyAt(qreal x) const;

    void paint(QPainter* painter) override;

signals:
    void lookChanged();

private:
    struct Sample {
        std::optional<Chances> chances;
        int mistake = 0; // Of the move played from here: -1 by the near player, 1 by the other.
        bool isBlunder = false;
    };

    // Painting may happen on another thread, which must not call the game.
    void collect();
    [[nodiscard]] QPointF pointAt(std::size_t ply, double chances) const;
    void paintCurve(QPainter& painter) const;
    void paintMistakes(QPainter& painter) const;

    QPointer<ReviewController> m_source;
    std::vector<Sample> m_samples;
    std::size_t m_cursor = 0;
    QColor m_ink;
    QColor m_accent;
    QColor m_bad;
};

} // namespace kansosen::gui
