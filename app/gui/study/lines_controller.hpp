#pragma once

#include "gui/review/review_controller.hpp"

namespace kansosen::gui {

// The best lines from the studied position, and the analysis that goes on refining them.
class LinesController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kansosen::gui::ReviewController* review MEMBER m_review WRITE setReview REQUIRED)
    // value, isProved, moves (a list of names), shownMove (an index into it, or -1)
    Q_PROPERTY(kansosen::gui::RowModel* lines READ lines CONSTANT)
    Q_PROPERTY(bool isRefining MEMBER m_isRefining NOTIFY changed)
    Q_PROPERTY(bool isSolving MEMBER m_isSolving NOTIFY changed)
    Q_PROPERTY(bool canSolve MEMBER m_canSolve NOTIFY changed)
    Q_PROPERTY(bool isSolved MEMBER m_isSolved NOTIFY changed)
    // From 0 to 1: the share of the moves that are proved.
    Q_PROPERTY(double shareSolved MEMBER m_shareSolved NOTIFY changed)
    // The depth, certainty and speed.
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    // The exact result once it is known, or a failure.
    Q_PROPERTY(QString conclusion MEMBER m_conclusion NOTIFY changed)

public:
    explicit LinesController(QObject* parent = nullptr);

    void setReview(ReviewController* review);
    [[nodiscard]] RowModel* lines() { return &m_lines; }

    Q_INVOKABLE void refine() { m_review->setStudyMode(StudyMode::refining); }
    Q_INVOKABLE void solve() { m_review->setStudyMode(StudyMode::solving); }
    Q_INVOKABLE void stop() { m_review->setStudyMode(StudyMode::off); }

    // Puts a line on the board up to one of its moves. Both count from 0.
    Q_INVOKABLE void show(int line, int move);

signals:
    void changed();

private:
    void refresh();
    void listLines(const LineOfPlay& studied);
    [[nodiscard]] int shownMoveOf(const MoveValue& value, std::size_t firstPly) const;
    [[nodiscard]] QString describeSearch() const;
    [[nodiscard]] QString describeConclusion(const LineOfPlay& studied) const;

    ReviewController* m_review = nullptr;
    RowModel m_lines;
    MoveValues m_values; // Best first.
    QString m_status;
    QString m_conclusion;
    double m_shareSolved = 0;
    bool m_isRefining = false;
    bool m_isSolving = false;
    bool m_canSolve = false;
    bool m_isSolved = false;
};

} // namespace kansosen::gui
