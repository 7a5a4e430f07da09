#include "gui/home/home_controller.hpp"

#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

HomeController::HomeController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_games({"gameId", "name", "tally", "board"}, this),
      m_unfinished({"recordId", "title", "players", "detail", "playable", "board"}, this) {}

void HomeController::refresh() {
    for (auto& [game, picture] : m_pictures) {
        picture.isCurrent = false; // Its options or its plugin may have changed.
    }
    showGames();
    m_refreshing.drop_awaited();
    m_services.workspace.keeper().list_unfinished(
        m_refreshing, [this](const std::vector<Record>& saved) { showUnfinished(saved); });
    m_services.ratings.refresh();
}

void HomeController::showGames() {
    m_services.attempt([this] {
        // Among games that were never played, those with an AI of their own come first.
        using Prominence = std::pair<std::int64_t, std::size_t>;
        std::vector<std::pair<Prominence, RowModel::Row>> ranked;
        for (const Game& game : m_services.workspace.plugins().games()) {
            ranked.emplace_back(
                Prominence(std::max(m_services.ratings.last_finish(game), m_lastMoves[game.id()]),
                           m_services.workspace.choices().opponents_for(game).size()),
                gameRow(game));
        }
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.first; });
        QList<RowModel::Row> rows;
        for (const auto& [prominence, row] : ranked) {
            rows.append(row);
        }
        m_games.setRows(rows);
        emit gamesChanged();
    });
}

void HomeController::showUnfinished(const std::vector<Record>& saved) {
    QList<RowModel::Row> rows;
    m_lastMoves.clear();
    for (const Record& record : saved) {
        rows.append(unfinishedRow(record, boardAt(m_unfinishedBoards, rows.size())));
        m_lastMoves[record.game] = std::max(m_lastMoves[record.game], record.updated_at);
    }
    m_unfinished.setRows(rows);
    showGames();
}

// The file is read again, because another copy of the app may have played on.
void HomeController::resume(const QString& recordId) {
    m_services.opening.drop_awaited();
    m_services.workspace.keeper().list_unfinished(
        m_services.opening, [this, id = recordId.toStdString()](const std::vector<Record>& saved) {
            const auto record = std::ranges::find(saved, id, &Record::id);
            if (record == saved.end()) {
                refresh();
                return;
            }
            const Match match(m_services.workspace.plugins().game(record->game), *record);
            m_services.workspace.keeper().resume(*record);
            emit matchWanted(match);
        });
}

void HomeController::discard(const QString& recordId) {
    m_services.workspace.keeper().discard(recordId.toStdString());
    refresh();
}

RowModel::Row HomeController::gameRow(const Game& game) {
    const Picture& picture = pictureOf(game);
    return {qt(game.id()), qt(game.name()), picture.works ? tallyOf(game) : tr("Not working"),
            QVariant::fromValue(picture.board)};
}

const HomeController::Picture& HomeController::pictureOf(const Game& game) {
    Picture& picture = m_pictures[game.id()];
    if (picture.board == nullptr) {
        picture.board = new BoardModel(this);
    }
    if (!std::exchange(picture.isCurrent, true)) {
        try {
            const OptionValues options = m_services.workspace.choices().options_for(game);
            picture.board->show(game, game.set_up(options, 1), 0);
            picture.works = true;
        } catch (const Error&) {
            picture.board->clear();
            picture.works = false;
        }
    }
    return picture;
}

QString HomeController::tallyOf(const Game& game) const {
    if (const std::vector<RatingStep> steps = m_services.ratings.history(game); !steps.empty()) {
        return tr("Your rating: %1").arg(qRound(steps.back().after.value));
    }
    const Total total = m_services.ratings.own_results(game);
    return total.wins + total.draws + total.losses == 0
               ? tr("Tap to play")
               : tr("%L1 won, %L2 lost").arg(total.wins).arg(total.losses);
}

RowModel::Row HomeController::unfinishedRow(const Record& record, BoardModel& board) {
    const Registry& plugins = m_services.workspace.plugins();
    const std::optional<Game> game = plugins.find_game(record.game);
    const Seat you = record.lone_person();
    QString players = record.players[0].ai ? tr("Two computers") : tr("Two people");
    if (you != nobody) {
        players = qt(describe_ai(plugins, record.players.at(other(you)).ai.value()));
    }
    QString detail = tr("Kept until this game is installed again");
    bool playable = false;
    board.clear();
    try {
        if (game) {
            const LineOfPlay line = replay(*game, record);
            const Position& position = line.current();
            board.show(*game, position, std::max(you, 0));
            const bool isYours = you != nobody && position.to_move() == you;
            detail = (isYours ? tr("Move %1, your turn") : tr("Move %1"))
                         .arg(line.number_at(line.length()));
            playable = true;
        }
    } catch (const Error& failure) {
        detail = qt(message_of(failure));
    }
    return {qt(record.id), qt(plugins.name_of(PluginKind::game, record.game)),
            players,       detail,
            playable,      QVariant::fromValue(&board)};
}

BoardModel& HomeController::boardAt(Boards& boards, qsizetype index) {
    if (index == std::ssize(boards)) {
        boards.push_back(std::make_unique<BoardModel>(this));
    }
    return *boards.at(index);
}

} // namespace kansosen::gui
