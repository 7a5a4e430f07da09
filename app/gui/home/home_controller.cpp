#include "gui/home/home_controller.hpp"

#include "core/base/logging.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// The home page does without tallies; the stats page reports why there are none.
std::vector<Total> totalsByGame(OpenStore& store) {
    try {
        return store.results().totals({.mode = KS_MODE_AGAINST_AI, .assistance = KS_UNASSISTED},
                                      KS_GROUP_GAME);
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what());
        return {};
    }
}

} // namespace

HomeController::HomeController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_games({"gameId", "name", "tally", "board"}, this),
      m_unfinished({"recordId", "title", "players", "detail", "playable", "board"}, this) {}

void HomeController::refresh() {
    showGames();
    m_refreshing.drop_awaited();
    m_services.workspace.keeper().list_unfinished(
        m_refreshing, [this](const std::vector<Record>& saved) { showUnfinished(saved); });
    m_services.workspace.store().ask(
        m_refreshing, &totalsByGame, [this](Answer<std::vector<Total>> totals) {
            if (std::vector<Total> latest = totals.get(); latest != m_totals) {
                m_totals = std::move(latest);
                showGames();
            }
        });
}

void HomeController::showGames() {
    m_services.attempt([this] {
        const auto totalOf = [&](const Game& game) {
            const auto found = std::ranges::find(m_totals, game.id(), &Total::game);
            return found != m_totals.end() ? *found : Total();
        };
        // Favourites first, and before any are known the games that have an AI of their own.
        const auto prominence = [&](const Game& game) {
            const Total total = totalOf(game);
            return std::pair(total.wins + total.draws + total.losses,
                             m_services.workspace.choices().opponents_for(game).size());
        };
        std::vector<Game> installed = m_services.workspace.plugins().games();
        std::ranges::stable_sort(installed, std::greater(), prominence);
        QList<RowModel::Row> rows;
        for (const Game& game : installed) {
            rows.append(gameRow(game, totalOf(game), boardAt(m_gameBoards, rows.size())));
        }
        m_games.setRows(rows);
    });
}

void HomeController::showUnfinished(const std::vector<Record>& saved) {
    QList<RowModel::Row> rows;
    for (const Record& record : saved) {
        rows.append(unfinishedRow(record, boardAt(m_unfinishedBoards, rows.size())));
    }
    m_unfinished.setRows(rows);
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

RowModel::Row HomeController::gameRow(const Game& game, const Total& total, BoardModel& board) {
    QString tally = tr("%L1 won, %L2 lost").arg(total.wins).arg(total.losses);
    if (total.wins + total.draws + total.losses == 0) {
        tally = tr("Tap to play");
    }
    try {
        board.show(game, game.set_up(m_services.workspace.choices().options_for(game), 1), 0);
    } catch (const Error&) {
        board.clear();
        tally = tr("Not working");
    }
    return {qt(game.id()), qt(game.name()), tally, QVariant::fromValue(&board)};
}

RowModel::Row HomeController::unfinishedRow(const Record& record, BoardModel& board) {
    const Registry& plugins = m_services.workspace.plugins();
    const std::optional<Game> game = plugins.find_game(record.game);
    const Seat you = record.lone_person();
    QString players = record.players[0].ai ? tr("Two AIs") : tr("Two people");
    if (you != nobody) {
        players = qt(describe_ai(plugins, record.players.at(other(you)).ai.value()));
    }
    QString detail = tr("Kept until its game plugin is back");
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
