#pragma once

#include "core/learn/puzzle_progress.hpp"
#include "core/learn/puzzle_run.hpp"
#include "core/learn/puzzle_stream.hpp"
#include "gui/common/services.hpp"
#include "gui/play/line_board.hpp"
#include "gui/review/review_card.hpp"

#include <QTimer>

namespace kansosen::gui {

// Shows one game's stream of puzzles or its daily one, and paces the replies.
class PuzzleController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.puzzles")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(kansosen::gui::ReviewCard card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(bool isDaily READ isDaily NOTIFY changed)
    Q_PROPERTY(bool hasFailed MEMBER m_hasFailed NOTIFY changed)
    // From 1 to 5, or 0 without a puzzle.
    Q_PROPERTY(int difficulty MEMBER m_difficulty NOTIFY changed)
    Q_PROPERTY(int rating READ rating NOTIFY changed)
    // What the puzzle on the board did to the rating.
    Q_PROPERTY(int ratingChange MEMBER m_ratingChange NOTIFY changed)
    // The time, in ms, before each move of a reply.
    Q_PROPERTY(int pace MEMBER m_pace NOTIFY changed)

public:
    enum Stage { Finding, Unavailable, Asking, Waiting, Refused, Solved };
    Q_ENUM(Stage)

    PuzzleController(Services& services, QObject* parent);

    [[nodiscard]] BoardModel* board() { return m_board.model(); }
    [[nodiscard]] bool isDaily() const { return !m_date.empty(); }
    [[nodiscard]] int rating() const;
    [[nodiscard]] const std::optional<PuzzleRun>& run() const { return m_run; }

    Q_INVOKABLE void open(const QString& gameId);
    Q_INVOKABLE void openDaily(const QString& gameId);
    // Whether today's has been solved or failed.
    Q_INVOKABLE bool hasTriedDaily(const QString& gameId) const;

    // From the daily puzzle, this leads to the stream.
    Q_INVOKABLE void next();
    Q_INVOKABLE void tryAgain();
    Q_INVOKABLE void showAnswer();
    // Replies wait while the page is hidden.
    Q_INVOKABLE void setPaused(bool paused);
    // Ends every search.
    Q_INVOKABLE void close();

    void reloadProgress() { m_progress.load(); }

signals:
    void changed();
    void opened();
    void moved(const QString& description, bool wasPass);
    void judged(bool isSolved);
    void cardAdded();

private:
    template <class Action> void act(Action action);
    void enter(const QString& gameId, std::string date);
    void findDaily(const PuzzleJudges& judges);
    void takeFromStream();
    void begin(WinPuzzle puzzle);
    void keepResult(const PuzzleRun& run);
    void show(const PuzzleRun& run);
    void showNoPuzzle(Stage stage, const std::string& error = {});
    [[nodiscard]] ReviewCard cardOf(const PuzzleRun& run) const;

    Services& m_services;
    PuzzleProgress m_progress;
    LineBoard m_board;
    QTimer m_pacer;
    std::optional<PuzzleJudges> m_judges;
    std::optional<PuzzleStream> m_stream;
    std::optional<PuzzleFinder> m_dailyFinder;
    std::optional<PuzzleRun> m_run;
    std::string m_gameId;
    std::string m_date; // Empty in the stream.
    ReviewCard m_card;
    Stage m_stage = Finding;
    bool m_hasFailed = false;
    bool m_isKept = false;
    bool m_isPaused = false;
    int m_difficulty = 0;
    int m_ratingChange = 0;
    int m_pace = 700;
};

} // namespace kansosen::gui
