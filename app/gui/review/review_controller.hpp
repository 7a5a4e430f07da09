#pragma once

#include "core/history/practice_deck.hpp"
#include "gui/common/services.hpp"
#include "gui/play/position_display.hpp"
#include "gui/review/demonstration.hpp"
#include "gui/review/lesson_list.hpp"
#include "gui/review/review_card.hpp"

namespace kansosen::gui {

// Moves about in a game, finished or not, and in its variations, while its review fills in.
class ReviewController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.review")
    Q_PROPERTY(kansosen::gui::PositionDisplay* display READ display CONSTANT)
    // moves, isShown
    Q_PROPERTY(kansosen::gui::RowModel* variations READ variations CONSTANT)
    // title, detail, ply
    Q_PROPERTY(kansosen::gui::RowModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(kansosen::gui::ReviewCard card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(kansosen::gui::ImportHeading heading MEMBER m_heading NOTIFY graded)
    Q_PROPERTY(Place place MEMBER m_place NOTIFY changed)
    // Of the line that is being followed.
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString accuracies MEMBER m_accuracies NOTIFY changed)
    Q_PROPERTY(bool isAnalysed MEMBER m_isAnalysed NOTIFY changed)
    Q_PROPERTY(bool isComplete READ isComplete NOTIFY changed)
    Q_PROPERTY(bool hasFailed READ hasFailed NOTIFY changed)
    Q_PROPERTY(bool hasMistakes READ hasMistakes NOTIFY changed)
    Q_PROPERTY(bool hasMoreToShow READ hasMoreToShow NOTIFY changed)
    Q_PROPERTY(bool canShow MEMBER m_canShow NOTIFY changed)
    Q_PROPERTY(bool canPlayOn MEMBER m_canPlayOn NOTIFY changed)
    Q_PROPERTY(bool canGradeFromHere MEMBER m_canGradeFromHere NOTIFY changed)
    // Nothing computes unless this is set.
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY runningChanged)

public:
    enum Place { InGame, AtEnd, InVariation, InDemonstration };
    Q_ENUM(Place)

    ReviewController(Services& services, QObject* parent);

    // Shows the last position. May throw GameFault.
    void open(Match match);

    // nullptr until a game is open.
    [[nodiscard]] const AnalysedGame* review() const {
        return m_live ? &m_live->review() : nullptr;
    }

    [[nodiscard]] LiveReview* live() { return m_live.get(); }
    [[nodiscard]] Place place() const { return m_place; }

    // Up to the position on the board.
    [[nodiscard]] LineOfPlay shownLine() const { return m_line.value().up_to(ply()); }

    // Runs the work if a game is open, and tells the user of its failure.
    template <class Work> void inspect(Work work) const {
        if (m_live) {
            m_services.attempt(work);
        }
    }

    // For the study board, and only once a game is open. A demonstration leaves the studied
    // position where it was.
    [[nodiscard]] const DeepAnalysis& study() const { return m_live->study(); }
    [[nodiscard]] const LineOfPlay& followedLine() const { return m_line.value(); }
    [[nodiscard]] LineOfPlay studiedLine() const {
        return m_demonstration.isOn() ? m_demonstration.start() : shownLine();
    }
    // Best first, and empty until they are known or if they would be unasked help.
    [[nodiscard]] MoveValues studiedValues() const;
    void setStudyMode(StudyMode mode);
    void tryMove(Move move);
    void goToLine(const LineOfPlay& line, std::size_t ply);
    // Shows a line from the studied position, after so many of its moves.
    void demonstrate(Explanation shown, std::size_t moves);

    // Where the board is in the game, or where its line leaves the game.
    [[nodiscard]] std::size_t gamePly() const;

    [[nodiscard]] PositionDisplay* display() { return &m_display; }
    [[nodiscard]] RowModel* variations() { return &m_variations; }
    [[nodiscard]] RowModel* lessons() { return m_lessons.rows(); }
    [[nodiscard]] int length() const { return m_line ? static_cast<int>(m_line->length()) : 0; }
    [[nodiscard]] QString counter() const;
    [[nodiscard]] bool isAnalysed() const { return m_isAnalysed; }
    [[nodiscard]] bool isComplete() const { return m_live && m_live->analysis().is_complete(); }
    [[nodiscard]] bool hasFailed() const { return m_live && !m_live->analysis().error().empty(); }
    [[nodiscard]] bool hasMistakes() const { return !m_mistakes.empty(); }
    [[nodiscard]] bool hasMoreToShow() const { return m_demonstration.hasNext(); }
    [[nodiscard]] bool running() const { return m_running; }
    void setRunning(bool running);

    // Along the line that is being followed, or else along the game.
    Q_INVOKABLE void goTo(int ply);
    Q_INVOKABLE void goToGame(int ply);
    Q_INVOKABLE void returnToGame();
    Q_INVOKABLE void goToNextMistake();
    Q_INVOKABLE void goToVariation(int index);
    Q_INVOKABLE void removeVariation(int index);
    // Above its siblings, or in a study to the main line.
    Q_INVOKABLE void promoteVariation(int index);

    // The side that was the player's in an imported game, or -1 for neither.
    Q_INVOKABLE void claim(int seat);

    // For an import whose first moves were dealt, and not chosen.
    Q_INVOKABLE void gradeFromHere();

    // For a game in progress, and after a failure.
    Q_INVOKABLE void analyse();
    Q_INVOKABLE void showMe();
    Q_INVOKABLE void tryAgain();

    // Against the game's AI: from the position shown, or the whole board again from one seat.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void replayAs(int seat);

signals:
    void changed();
    // Before `changed`, if the game, its values or the player's side are new.
    void graded();
    // A search of the studied position has reported.
    void studied();
    void runningChanged();
    // The player has seen something that would help in the reviewed game.
    void helped(const std::string& gameId);
    void trialWanted(const kansosen::Match& match);
    void rehearsalWanted(const kansosen::PracticeCard& card);

private:
    template <class Action> void act(Action action);
    [[nodiscard]] std::size_t ply() const { return static_cast<std::size_t>(m_display.ply()); }
    [[nodiscard]] std::size_t branchPly() const;
    void show(LineOfPlay line, std::size_t ply);
    void refresh();
    void showValues();
    void regrade();
    void refreshLists();
    [[nodiscard]] ReviewCard currentCard() const;
    bool demonstrateMove();
    void startTrial(LineOfPlay line, Seat person);

    Services& m_services;
    PositionDisplay m_display;
    RowModel m_variations;
    LessonList m_lessons;
    Demonstration m_demonstration;
    std::unique_ptr<LiveReview> m_live;
    std::optional<LineOfPlay> m_line; // Present whenever m_live is.
    std::vector<std::size_t> m_mistakes;
    std::vector<Grade> m_grades; // Of m_line's first moves.
    bool m_needsGrading = true;
    std::size_t m_improvements = 0; // The study's, when the moves were last graded.
    ImportHeading m_heading;
    ReviewCard m_card;
    QString m_accuracies;
    Place m_place = AtEnd;
    bool m_isAnalysed = false;
    bool m_canShow = false;
    bool m_canPlayOn = false;
    bool m_canGradeFromHere = false;
    bool m_running = false;
};

} // namespace kansosen::gui
