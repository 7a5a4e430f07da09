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
    // gameId, name, tally, board
    Q_PROPERTY(kansosen::gui::RowModel* games READ games CONSTANT)
    // recordId, title, players, detail, playable, board
    Q_PROPERTY(kansosen::gui::RowModel* unfinished READ unfinished CONSTANT)
    // Of the game at the top. Empty if there is no game.
    Q_PROPERTY(QString firstGameId READ firstGameId NOTIFY gamesChanged)
    Q_PROPERTY(QString firstGameName READ firstGameName NOTIFY gamesChanged)

public:
    HomeController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* games() { return &m_games; }
    [[nodiscard]] RowModel* unfinished() { return &m_unfinished; }

    [[nodiscard]] QString firstGameId() const {
        return m_games.rows().value(0).value(0).toString();
    }
    [[nodiscard]] QString firstGameName() const {
        return m_games.rows().value(0).value(1).toString();
    }

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void resume(const QString& recordId);
    Q_INVOKABLE void discard(const QString& recordId);

    // The games played last come first.
    void showGames();

signals:
    void gamesChanged();
    void matchWanted(const kansosen::Match& match);

private:
    using Boards = std::vector<std::unique_ptr<BoardModel>>;

    struct Picture {
        BoardModel* board = nullptr; // A child.
        bool isCurrent = false;
        bool works = false;
    };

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
    RowModel m_games;
    RowModel m_unfinished;
    std::map<std::string, std::int64_t> m_lastMoves; // By game, in those that are unfinished.
    Recipient m_refreshing;
};

} // namespace kansosen::gui
