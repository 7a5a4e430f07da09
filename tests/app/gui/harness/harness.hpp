#pragma once

#include "gui/play/play_controller.hpp"
#include "gui/review/review_controller.hpp"
#include "gui/shell/app.hpp"
#include "support/fixtures.hpp"

#include <QUrl>

namespace kansosen::test {

// What the touch tests cannot do or see through the interface. It uses the app's data folder as
// another program would.
class Harness : public QObject {
    Q_OBJECT

public:
    explicit Harness(const Path& dataFolder);

    // From now on, whatever looks at the data folder first lets this app finish what it has queued.
    Q_INVOKABLE void follow(kansosen::gui::App* app, bool awaitsStore);

    // Until that app's queued work is done, and it has heard the answers.
    Q_INVOKABLE void catchUp();

    // Removes every save, result, review, practice card and draft.
    Q_INVOKABLE void forgetGames();

    // Removes every preference about a game, as before a first start.
    Q_INVOKABLE void forgetChoices();

    // Each player is an AI, as on the command line, or empty for a person.
    Q_INVOKABLE void saveGame(const QString& game, const QString& moveList, const QString& first,
                              const QString& second);

    // Replaces a text in the record of the latest result, as damage would.
    Q_INVOKABLE void damageResult(const QString& sound, const QString& damaged);

    // Paths are within the data folder.
    Q_INVOKABLE void writeFile(const QString& path, const QString& content);
    Q_INVOKABLE void removeFile(const QString& path);
    Q_INVOKABLE QStringList filesIn(const QString& path);

    // A library is "template", "frozen", or one of tests/faulty_plugins, such as "crashing_ai".
    Q_INVOKABLE static QUrl library(const QString& name);
    Q_INVOKABLE void dropLibrary(const QString& name);

    // The paths of the bundled libraries, as they were loaded.
    Q_INVOKABLE QStringList bundledLibraries();

    // How many positions the review has valued, and how many of those are in the store.
    Q_INVOKABLE QList<int> valuedAndStored(kansosen::gui::ReviewController* review);

    // Runs the real app on the data folder until it ends, and gives its exit status.
    Q_INVOKABLE static int runApp();

    // The moves of the latest save, with spaces.
    Q_INVOKABLE QString savedMoves();

    // For each result, newest first: "game ai level verdict help".
    Q_INVOKABLE QStringList results();

    Q_INVOKABLE QString startOf(const QString& game);
    Q_INVOKABLE QString moves(kansosen::gui::PlayController* game);
    Q_INVOKABLE QString position(kansosen::gui::PlayController* game);
    Q_INVOKABLE static QString reviewedMoves(kansosen::gui::ReviewController* review);
    Q_INVOKABLE static QString reviewedPosition(kansosen::gui::ReviewController* review);

    // The taps of the move with this text, or without one of the first legal move.
    Q_INVOKABLE static QList<int> tapsOf(kansosen::gui::PlayController* game, const QString& move);

    // The same for the position under review. "best" stands for the analyst's choice.
    Q_INVOKABLE static QList<int> tapsInReview(kansosen::gui::ReviewController* review,
                                               const QString& move);

    // The same for a move that wins the puzzle, or one that does not, in a small game.
    Q_INVOKABLE static QList<int> tapsInPuzzle(kansosen::gui::PuzzleController* puzzles, bool wins);

    // The moves whose values the board shows.
    Q_INVOKABLE static int valuesOn(kansosen::gui::BoardModel* board);

    // While the board's clock is held, any two taps are quick enough to be a double tap.
    Q_INVOKABLE static void holdClock(kansosen::gui::BoardModel* board, bool isHeld);

    Q_INVOKABLE QString readFile(const QString& path);

    // Saves a picture of the window if KANSOSEN_SCREENSHOTS names a folder.
    Q_INVOKABLE static void screenshot(QObject* window, const QString& name);

    // The warnings from QML since the last call.
    Q_INVOKABLE QStringList takeWarnings() { return std::exchange(m_warnings, {}); }
    void addWarning(const QString& warning) { m_warnings << warning; }

private:
    Workspace m_workspace;
    gui::App* m_app = nullptr;
    bool m_awaitsStore = true;
    QStringList m_warnings;
};

} // namespace kansosen::test
