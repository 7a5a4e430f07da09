#include "gui/study/explorer_controller.hpp"

#include "core/archive/catalogue.hpp"
#include "core/exchange/importing.hpp"
#include "core/review/move_figures.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

ExplorerController::ExplorerController(Services& services, ReviewController& review,
                                       QObject* parent)
    : QObject(parent), m_services(services), m_review(review),
      m_moves({"move", "games", "wins", "draws", "losses", "value", "isPlayed"}, this),
      m_games({"place", "title", "occasion", "result", "opening", "error"}, this),
      m_thread(services.workspace.data_folder(), this) {
    const auto followReview = [this] { m_review.inspect([this] { follow(); }); };
    connect(&review, &ReviewController::changed, this, followReview);
    connect(&review, &ReviewController::studied, this, followReview);
    connect(&m_filter, &ExplorerFilter::changed, this,
            [this] { m_review.inspect([this] { explore(); }); });
}

void ExplorerController::setActive(bool active) {
    if (std::exchange(m_isActive, active) != active) {
        m_review.inspect([this] {
            loadSources();
            explore();
        });
        emit changed();
    }
}

void ExplorerController::reload() {
    m_review.inspect([this] {
        findKnownPlay();
        loadSources();
    });
}

void ExplorerController::play(int row) {
    m_review.inspect([&] {
        if (isCurrent() && row >= 0 && row < m_moves.count()) {
            m_review.tryMove(moveToShow(m_found.moves.at(row)));
        }
    });
}

void ExplorerController::listGames(int count) {
    if (!m_asked) {
        return;
    }
    m_thread.ask(
        m_listing, m_asked->game(),
        [line = *m_asked, filter = m_filter.value(), count](Explorer& explorer) {
            return explorer.games(line, filter, static_cast<std::size_t>(count));
        },
        [this](Answer<std::vector<ArchivedGame>> games) {
            m_services.attempt([&] {
                m_listed = games.get();
                showGames();
            });
        });
}

void ExplorerController::openGame(int row) {
    m_services.attempt([&] {
        const ArchivedGame listed = m_listed.at(row);
        const Game game = m_asked.value().game();
        m_services.opening.drop_awaited();
        if (listed.source == own_games_name) {
            return showReview(Match(game, listed.record), listed.ply);
        }
        m_services.workspace.store().change(
            m_services.opening,
            [game, listed](OpenStore& store) { return bring_in(store, game, listed.record); },
            [this, ply = listed.ply](Answer<Match> match) { showReview(match.get(), ply); });
    });
}

bool ExplorerController::isCurrent() const {
    return m_asked && !m_exploring.is_waiting() &&
           m_asked->current().text() == m_review.shownLine().current().text();
}

// A game's own move stands for its twins, so that a tap follows the game.
Move ExplorerController::moveToShow(const ExploredMove& explored) const {
    const std::optional<Move> played = followedMove();
    return played && std::ranges::count(explored.twins, *played) != 0 ? *played : explored.move;
}

std::optional<Move> ExplorerController::followedMove() const {
    const LineOfPlay& line = m_review.followedLine();
    const auto ply = static_cast<std::size_t>(m_review.display()->ply());
    return ply < line.length() ? std::optional(line.moves()[ply].move) : std::nullopt;
}

void ExplorerController::follow() {
    const Record& record = m_review.review()->match().record();
    const bool isSameGame = mayTell() ? m_followed == record : !m_followed;
    if (!isSameGame) {
        if (m_followed && m_followed->game != record.game) {
            m_filter.clear();
        }
        m_followed = mayTell() ? std::optional(record) : std::nullopt;
        m_knownPlayEnd = -1;
        findKnownPlay();
        loadSources();
        emit changed();
    }
    if (!m_isActive) {
        return;
    }
    if (!isSameGame || !m_asked ||
        m_asked->current().text() != m_review.shownLine().current().text()) {
        explore();
    } else if (!m_exploring.is_waiting()) {
        showMoves();
    }
}

void ExplorerController::findKnownPlay() {
    m_seekingKnownPlay.drop_awaited();
    if (!m_followed) {
        return;
    }
    const LineOfPlay line = m_review.review()->line();
    m_thread.ask(
        m_seekingKnownPlay, line.game(),
        [line = line, record = *m_followed](Explorer& explorer) {
            return explorer.end_of_known_play(line, record);
        },
        [this, line = line](Answer<std::optional<std::size_t>> answer) {
            std::optional<std::size_t> ply;
            try {
                ply = answer.get();
            } catch (const std::exception&) {
                // The panel tells of a damaged archive, and a review goes on without it.
            }
            m_knownPlayEnd = ply ? static_cast<int>(*ply) : -1;
            m_knownPlayEndNumber = static_cast<int>(line.number_at(ply.value_or(0)));
            emit changed();
        });
}

// The added files are explored at once, and a slow store's games join them when they come.
void ExplorerController::loadSources() {
    m_loadingFiles.drop_awaited();
    m_loadingOwn.drop_awaited();
    if (!m_isActive || !mayTell()) {
        return;
    }
    const Game game = m_review.review()->line().game();
    const auto exploreAgain = [this] { m_review.inspect([this] { explore(); }); };
    m_thread.ask(
        m_loadingFiles, game, [](Explorer& explorer) { return explorer.file_names(); },
        [this, exploreAgain](Answer<std::vector<std::string>> names) {
            QStringList files;
            try {
                std::ranges::transform(names.get(), std::back_inserter(files), &qt);
            } catch (const std::exception&) {
                // The query meets the same failure, and shows it.
            }
            m_hasFiles = !files.isEmpty();
            m_filter.setFiles(files);
            exploreAgain();
        });
    m_services.workspace.store().ask(
        m_loadingOwn, [game](OpenStore& store) { return own_results(store.results(), game.id()); },
        [this, game, exploreAgain](Answer<std::vector<Result>> found) {
            m_thread.ask(
                m_loadingOwn, game,
                [results = found.get()](Explorer& explorer) { explorer.use_own_games(results); },
                [exploreAgain](Answer<void> /*done*/) { exploreAgain(); });
        });
}

void ExplorerController::explore() {
    m_exploring.drop_awaited();
    m_listing.drop_awaited();
    m_asked.reset();
    m_listed.clear();
    m_games.setRows({});
    if (!m_isActive || !mayTell()) {
        m_found = {};
        m_moves.setRows({});
        m_note = mayTell() ? QString()
                           : tr("This game is in progress. The archive's moves appear here once "
                                "you have it analysed.");
        emit changed();
        return;
    }
    m_asked = m_review.shownLine();
    m_thread.ask(
        m_exploring, m_asked->game(),
        [line = *m_asked, filter = m_filter.value()](Explorer& explorer) {
            return explorer.explore(line, filter);
        },
        [this](Answer<Exploration> found) {
            m_services.attempt([&] { showFound(std::move(found)); });
        });
}

void ExplorerController::showFound(Answer<Exploration> found) {
    try {
        m_found = found.get();
        if (!m_found.moves.empty()) {
            m_note.clear();
        } else if (m_found.counts.games > 0) {
            m_note = tr("No game in the archive goes on from here.");
        } else if (!m_filter.summary().isEmpty()) {
            m_note = tr("No game that passes the filter has this position.");
        } else {
            m_note = m_hasFiles ? tr("No game in the archive has this position.")
                                : tr("Add files of games to see here what others have played.");
        }
    } catch (const Error& failure) {
        m_found = {};
        m_note = tr("%1.").arg(qt(message_of(failure)));
    }
    m_side = qt(m_asked.value().game().seat_name(std::max(m_asked->current().to_move(), 0)));
    showMoves();
    emit changed();
}

void ExplorerController::showMoves() {
    const Position& position = m_asked.value().current();
    const bool isStudied = m_review.studiedLine().length() == m_asked->length();
    const MoveValues values = isStudied ? m_review.studiedValues() : MoveValues();
    QList<RowModel::Row> rows;
    for (const ExploredMove& explored : m_found.moves) {
        const Move move = moveToShow(explored);
        const auto value = std::ranges::find(values, move, &MoveValue::move);
        const ResultCounts& counts = explored.counts;
        rows.append(
            {qt(position.move_name(move, language())), static_cast<int>(counts.games),
             static_cast<int>(counts.wins), static_cast<int>(counts.draws),
             static_cast<int>(counts.losses),
             value != values.end() ? qt(value_figure(*m_review.review(), *value)) : QString(),
             move == followedMove()});
    }
    m_moves.setRows(rows);
}

void ExplorerController::showGames() {
    const LineOfPlay& line = m_asked.value();
    QList<RowModel::Row> rows;
    for (const ArchivedGame& game : m_listed) {
        const GameSummary summary =
            game.source == own_games_name
                ? summary_of(m_services.workspace.plugins(), Match(line.game(), game.record))
                : game.summary;
        rows.append({game.next ? qt(line.current().move_name(*game.next, language())) : QString(),
                     qt(summary.title), qt(summary.occasion), qt(summary.result),
                     qt(summary.opening), QString()});
    }
    m_games.setRows(rows);
}

void ExplorerController::showReview(const Match& match, std::size_t ply) {
    emit reviewWanted(match);
    m_review.goToGame(static_cast<int>(ply));
}

} // namespace kansosen::gui
