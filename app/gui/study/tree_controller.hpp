#pragma once

#include "core/review/move_tree.hpp"
#include "gui/review/review_controller.hpp"

namespace kansosen::gui {

// The reviewed game and its variations, in rows of so many moves.
class TreeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kansosen::gui::ReviewController* review MEMBER m_review WRITE setReview REQUIRED)
    Q_PROPERTY(int columns MEMBER m_columns WRITE setColumns)
    // depth, opensBranch, variation (-1 for the game), and moves: a list of maps with ply (after
    // it), number, seat, name, figure, grade, hasNote and isCurrent
    Q_PROPERTY(kansosen::gui::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(int currentRow MEMBER m_currentRow NOTIFY changed)
    // The variation that the board is in, or -1.
    Q_PROPERTY(int variation MEMBER m_variation NOTIFY changed)

public:
    explicit TreeController(QObject* parent = nullptr);

    void setReview(ReviewController* review);
    void setColumns(int columns);
    [[nodiscard]] RowModel* rows() { return &m_rows; }

    // `ply` is the one after the move.
    Q_INVOKABLE void goToMove(int variation, int ply);

    // To another move that was tried in place of the current one: later for 1, and earlier for -1.
    Q_INVOKABLE void goToAlternative(int step);

signals:
    void changed();

private:
    void refresh();
    void addRows(const TreeRun& run, QList<RowModel::Row>& rows);
    [[nodiscard]] std::size_t currentMove() const;
    [[nodiscard]] QVariantMap describeMove(const LineOfPlay& line, std::size_t ply) const;

    ReviewController* m_review = nullptr;
    RowModel m_rows;
    int m_columns = 4;
    int m_currentRow = -1;
    int m_variation = -1;
};

} // namespace kansosen::gui
