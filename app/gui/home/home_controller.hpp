#pragma once

#include "gui/board/board_model.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

namespace kansosen::gui {

// The games that can be started, and those that can be continued.
class HomeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.home")
    // The games played last, and those that follow or that were searched for. For both: gameId,
    // name, tally, board
    Q_PROPERTY(kansosen::gui::RowModel* recentGames READ recentGames CONSTANT)
    Q_PROPERTY(kansosen::gui::RowModel* otherGames READ otherGames CONSTANT)
    Q_PROPERTY(int recentCount MEMBER m_recentCount NOTIFY viewChanged)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY viewChanged)
    Q_PROPERTY(bool showsAll MEMBER m_showsAll NOTIFY viewChanged)
    // The other games wait for this, so that the window does not wait for them.
    Q_PROPERTY(bool isOnScreen MEMBER m_isOnScreen NOTIFY viewChanged)
    Q_PROPERTY(int gameCount READ gameCount NOTIFY gamesChanged)
    // More than are shown unasked.
    Q_PROPERTY(bool hasMany READ hasMany NOTIFY gamesChanged)
    // recordId, title, players, detail, playable, board
    Q_PROPERTY(kansosen::gui::RowModel* unfinished READ unfinished CONSTANT)
    // Of the game at the top. Empty if there is no game.
    Q_PROPERTY(QString firstGameId READ firstGameId NOTIFY gamesChanged)
    Q_PROPERTY(QString firstGameName READ firstGameName NOTIFY gamesChanged)

public:
    HomeController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* recentGames() { return &m_recentGames; }
    [[nodiscard]] RowModel* otherGames() { return &m_otherGames; }
    [[nodiscard]] RowModel* unfinished() { return &m_unfinished; }

    [[nodiscard]] int gameCount() const { return static_cast<int>(m_games.size()); }
    [[nodiscard]] bool hasMany() const { return gameCount() > usualCount; }
    [[nodiscard]] QString firstGameId() const;
    [[nodiscard]] QString firstGameName() const;

    // Empty if the search finds no game.
    Q_INVOKABLE QString firstFoundId() const;
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void resume(const QString& recordId);
    Q_INVOKABLE void discard(const QString& recordId);

    // The games played last come first.
    void showGames();

signals:
    void gamesChanged();
    void viewChanged();
    void matchWanted(const kansosen::Match& match);

private:
    using Boards = std::vector<std::unique_ptr<BoardModel>>;

    struct Picture {
        BoardModel* board = nullptr; // A child.
        bool isCurrent = false;
        bool works = false;
    };

    // The rest cost nothing until they are asked for.
    static constexpr int usualCount = 12;

    void fillRows();
    void showUnfinished(const std::vector<Record>& saved);
    RowModel::Row gameRow(const Game& game);
    const Picture& pictureOf(const Game& game);
    [[nodiscard]] QString tallyOf(const Game& game) const;
    RowModel::Row unfinishedRow(const Record& record, BoardModel& board);
    BoardModel& boardAt(Boards& boards, qsizetype index);

    Services& m_services;
    // Reused and never removed, so no delegate is left pointing at a deleted one.
    std::map<std::string, Picture> m_pictures; // By game.
    Boards m_unfinishedBoards;
    std::vector<Game> m_games; // In the order shown.
    int m_recentCount = 2;
    QString m_query;
    bool m_showsAll = false;
    bool m_isOnScreen = false;
    RowModel m_recentGames;
    RowModel m_otherGames;
    RowModel m_unfinished;
    std::map<std::string, std::int64_t> m_lastMoves; // By game, in those that are unfinished.
    Recipient m_refreshing;
};

} // namespace kansosen::gui
