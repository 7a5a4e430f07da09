#pragma once

#include "gui/review/review_controller.hpp"

#include <QPointer>

namespace kansosen::gui {

// A review's figures: each side's totals, and each move's value and loss.
class GameNumbers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    // Nothing is worked out while this is null, as it should be while the figures are hidden.
    Q_PROPERTY(
        kansosen::gui::ReviewController* source READ source WRITE setSource NOTIFY sourceChanged)
    // seat, name, accuracy, mistakes, lost, lostInEndgame. The figures wait for the whole review.
    Q_PROPERTY(kansosen::gui::RowModel* sides READ sides CONSTANT)
    // ply (before it), number (0 for a forced pass), seat, move, grade, value, loss, isExact
    Q_PROPERTY(kansosen::gui::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(bool countsPoints MEMBER m_countsPoints NOTIFY changed)
    Q_PROPERTY(QString solved MEMBER m_solved NOTIFY changed)
    // Where the board is in the game, or where its line leaves the game.
    Q_PROPERTY(int ply READ ply NOTIFY plyChanged)

public:
    explicit GameNumbers(QObject* parent = nullptr);

    [[nodiscard]] ReviewController* source() const { return m_source; }
    void setSource(ReviewController* source);
    [[nodiscard]] RowModel* sides() { return &m_sides; }
    [[nodiscard]] RowModel* moves() { return &m_moves; }
    [[nodiscard]] int ply() const { return m_ply; }

signals:
    void sourceChanged();
    void changed();
    void plyChanged();

private:
    void collect();
    void followBoard();
    [[nodiscard]] RowModel::Row sideRow(const AnalysedGame& review, Seat seat) const;
    [[nodiscard]] static RowModel::Row moveRow(const AnalysedGame& review, std::size_t ply);

    QPointer<ReviewController> m_source;
    RowModel m_sides;
    RowModel m_moves;
    QString m_solved;
    int m_ply = 0;
    bool m_countsPoints = false;
};

} // namespace kansosen::gui
