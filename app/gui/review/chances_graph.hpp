#pragma once

#include "gui/review/graph_curve.hpp"
#include "gui/review/review_controller.hpp"

#include <QPointer>
#include <QQuickPaintedItem>

namespace kansosen::gui {

// The near player's winning chances or margin over a game. What is estimated is a thin line, and
// what is proved a thick one. That player's mistakes point down, and the other's up.
class ChancesGraph : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        kansosen::gui::ReviewController* source READ source WRITE setSource NOTIFY lookChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY lookChanged)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY lookChanged)
    Q_PROPERTY(QColor bad MEMBER m_bad NOTIFY lookChanged)
    // Adds the scale, and marks the stretch that is solved.
    Q_PROPERTY(bool detailed MEMBER m_isDetailed NOTIFY lookChanged)
    Q_PROPERTY(int typeSize MEMBER m_typeSize NOTIFY lookChanged)
    // It is granted if the review has points.
    Q_PROPERTY(bool wantsPoints MEMBER m_wantsPoints NOTIFY wishChanged)
    Q_PROPERTY(bool hasPoints READ hasPoints NOTIFY collected)
    Q_PROPERTY(QString topLabel READ topLabel NOTIFY collected)

public:
    explicit ChancesGraph(QQuickItem* parent = nullptr);

    [[nodiscard]] ReviewController* source() const { return m_source; }
    void setSource(ReviewController* source);
    [[nodiscard]] bool hasPoints() const { return m_hasPoints; }
    [[nodiscard]] QString topLabel() const { return m_curve.scale.front(); }

    Q_INVOKABLE int plyAt(qreal x) const;

    void paint(QPainter* painter) override;

signals:
    void lookChanged();
    void wishChanged();
    void collected();

private:
    void collect();
    [[nodiscard]] QPointF pointAt(std::size_t ply, double level) const;
    void paintSolved(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintMistakes(QPainter& painter) const;

    QPointer<ReviewController> m_source;
    GraphCurve m_curve;
    std::size_t m_cursor = 0;
    QColor m_ink;
    QColor m_accent;
    QColor m_bad;
    int m_typeSize = 11;
    bool m_isDetailed = false;
    bool m_wantsPoints = false;
    bool m_hasPoints = false;
};

} // namespace kansosen::gui
