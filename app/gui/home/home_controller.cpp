#include "gui/home/home_controller.hpp"

#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// Without case, accents, spaces or punctuation, and with katakana as hiragana.
QString searchable(const QString& text) {
    constexpr char16_t kanaDistance = u'\u30A1' - u'\u3041';
    QString letters;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        const char16_t code = letter.unicode();
        if (code >= u'\u30A1' && code <= u'\u30F6') {
            letters += QChar(static_cast<char16_t>(code - kanaDistance));
        } else if (letter.isLetterOrNumber()) {
            letters += letter;
        }
    }
    return letters;
}

} // namespace

HomeController::HomeController(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_recentGames({"gameId", "name", "tally", "board"}, this),
      m_otherGames({"gameId", "name", "tally", "board"}, this),
      m_unfinished({"recordId", "title", "players", "detail", "playable", "board"}, this) {
    connect(this, &HomeController::viewChanged, this,
            [this] { m_services.attempt([this] { fillRows(); }); });
}

QString HomeController::firstGameId() const {
    return m_games.empty() ? QString() : qt(m_games.front().id());
}

QString HomeController::firstGameName() const {
    return m_games.empty() ? QString() : qt(m_games.front().name());
}

QString HomeController::firstFoundId() const {
    return m_otherGames.rows().value(0).value(0).toString();
}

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
        // Among games that were never played, those that the user added come first, and then those
        // with an AI of their own.
        using Prominence = std::tuple<std::int64_t, bool, std::size_t>;
        const Path bundled = bundled_plugin_folder();
        std::vector<Game> games = m_services.workspace.plugins().games();
        std::map<std::string, Prominence> prominence;
        for (const Game& game : games) {
            prominence[game.id()] = {
                std::max(m_services.ratings.last_finish(game), m_lastMoves[game.id()]),
                game.library().path().parent_path() != bundled,
                m_services.workspace.choices().opponents_for(game).size()};
        }
        std::ranges::stable_sort(games, std::greater(),
                                 [&](const Game& game) { return prominence.at(game.id()); });
        m_games = std::move(games);
        fillRows();
        emit gamesChanged();
    });
}

void HomeController::fillRows() {
    const QString wanted = hasMany() ? searchable(m_query) : QString();
    QList<RowModel::Row> recent;
    QList<RowModel::Row> others;
    for (const Game& game : m_games) {
        if (!wanted.isEmpty()) {
            if (searchable(qt(game.name())).contains(wanted) ||
                searchable(qt(game.id())).contains(wanted)) {
                others.append(gameRow(game));
            }
        } else if (recent.size() < m_recentCount) {
            recent.append(gameRow(game));
        } else if (m_isOnScreen && (m_showsAll || recent.size() + others.size() < usualCount)) {
            others.append(gameRow(game));
        }
    }
    m_recentGames.setRows(recent);
    m_otherGames.setRows(others);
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
