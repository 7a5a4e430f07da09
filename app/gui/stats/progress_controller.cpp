#include "gui/stats/progress_controller.hpp"

#include "core/base/logging.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/stats/opening_rows.hpp"

#include <QDateTime>
#include <QLocale>

#include <numeric>

namespace kansosen::gui {
namespace {

constexpr std::uint64_t mostGamesByOpening = 1000;

LocalDay localDayOf(std::int64_t time) {
    const QDate date = QDateTime::fromMSecsSinceEpoch(time).date();
    return {QDate(1970, 1, 1).daysTo(date), date.startOfDay().toMSecsSinceEpoch()};
}

struct Charted {
    std::vector<Game> games{}; // Most played first.
    std::string game{};
    Progress progress{};
    QList<RowModel::Row> openings{};
};

Charted chartedIn(OpenStore& store, const std::string& wanted) {
    Charted found;
    try {
        std::vector<Total> totals =
            store.results().totals({.mode = KS_MODE_AGAINST_AI}, KS_GROUP_GAME);
        std::ranges::stable_sort(totals, std::greater(), [](const Total& total) {
            return total.wins + total.draws + total.losses;
        });
        for (const Total& total : totals) {
            if (const std::optional<Game> game = store.plugins().find_game(total.game)) {
                found.game = found.games.empty() || total.game == wanted ? total.game : found.game;
                found.games.push_back(*game);
            }
        }
        if (!found.games.empty()) {
            found.progress = progress_in(store, found.game, &localDayOf);
            const Game game = store.plugins().game(found.game);
            found.openings = openingRows(game, results_by_opening(store, game, mostGamesByOpening));
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The page's list of games tells of it.
    }
    return found;
}

} // namespace

ProgressController::ProgressController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_days({"label", "wins", "draws", "losses"}, this),
      m_phases({"name", "loss", "share"}, this) {}

int ProgressController::gameIndex() const {
    return static_cast<int>(std::ranges::find(m_games, m_game) - m_games.begin());
}

void ProgressController::setGameIndex(int index) {
    if (index >= 0 && index < std::ssize(m_games)) {
        m_wantedGame = m_games[static_cast<std::size_t>(index)];
        refresh();
    }
}

void ProgressController::refresh() {
    m_charting.drop_awaited();
    m_services.workspace.store().ask(
        m_charting, [wanted = m_wantedGame](OpenStore& store) { return chartedIn(store, wanted); },
        [this](Answer<Charted> answer) {
            const Charted charted = answer.get();
            m_games.clear();
            m_gameNames.clear();
            for (const Game& game : charted.games) {
                m_games.push_back(game.id());
                m_gameNames << qt(game.name());
            }
            m_game = m_wantedGame = charted.game;
            show(charted.progress);
            m_openings.setRows(charted.openings);
            showRating();
            showAdvice(charted.progress.advice);
            emit changed();
        });
}

void ProgressController::showRating() {
    constexpr std::size_t mostCharted = 60;
    constexpr double deviationsShown = 2; // About 95%.
    m_ratings.clear();
    m_margins.clear();
    const std::optional<Game> game = m_services.workspace.plugins().find_game(m_game);
    m_canMatch = game && ladder_for(m_services.workspace.choices(), *game);
    const auto steps = game ? m_services.ratings.history(*game) : std::vector<RatingStep>();
    for (const RatingStep& step : std::span(steps).last(std::min(steps.size(), mostCharted))) {
        m_ratings << step.after.value;
        m_margins << deviationsShown * step.after.deviation;
    }
    emit ratingChanged();
}

void ProgressController::show(const Progress& progress) {
    QList<RowModel::Row> rows;
    m_busiestDay = 1;
    for (const Total& day : progress.days) {
        //: A day under a bar of a chart, as a format for QLocale.
        rows.append({QLocale().toString(QDate(1970, 1, 1).addDays(day.day), tr("d MMM")),
                     qulonglong{day.wins}, qulonglong{day.draws}, qulonglong{day.losses}});
        m_busiestDay = std::max(m_busiestDay, static_cast<int>(day.wins + day.draws + day.losses));
    }
    m_days.setRows(rows);

    m_accuracy = {progress.accuracy.begin(), progress.accuracy.end()};
    const QList<qreal> latest = m_accuracy.last(std::min<qsizetype>(m_accuracy.size(), 5));
    const int mean = qRound(std::accumulate(latest.begin(), latest.end(), 0.0) /
                            std::max(1.0, static_cast<double>(latest.size())));
    m_accuracyNote = latest.size() == 1
                         ? tr("%1% in your last game").arg(mean)
                         : tr("%1% in your last %2 games").arg(mean).arg(latest.size());

    rows.clear();
    const std::array names{tr("Opening"), tr("Middle game"), tr("Endgame")};
    const double worst = std::max(std::ranges::max(progress.loss_by_phase).value_or(0), 0.01);
    for (std::size_t phase = 0; phase < game_phases; ++phase) {
        if (const std::optional<double> loss = progress.loss_by_phase.at(phase)) {
            rows.append({names.at(phase), tr("%L1%").arg(100 * *loss, 0, 'f', 1), *loss / worst});
        }
    }
    m_phases.setRows(rows);

    const Habit habit = progress.habit.value_or(Habit());
    m_habit = qt(habit.kind);
    m_habitNote = tr("%1 of your last %2 mistakes").arg(habit.mistakes).arg(habit.all_mistakes);
}

void ProgressController::showAdvice(const std::optional<LevelAdvice>& advice) {
    m_advice.clear();
    m_advised = {};
    // "Match me" moves the level by itself.
    const std::optional<Game> game = m_services.workspace.plugins().find_game(m_game);
    if (!advice || (game && wants_match(m_services.workspace.preferences(), *game))) {
        return;
    }
    m_advised = advice->opponent;
    const QString met = qt(
        describe_ai(m_services.workspace.plugins(), {.id = m_advised.id, .level = advice->from}));
    QString next = m_advised.level > advice->from ? tr("You are ready for level %1.")
                                                  : tr("Level %1 would give you closer games.");
    if (m_advised.level == advice->from) {
        next = tr("Stay at level %1.");
    }
    m_advice = tr("You won %1 of your last %2 against %3. %4")
                   .arg(QString::number(advice->wins), QString::number(advice->games), met,
                        next.arg(m_advised.level));
}

void ProgressController::exportCsv(const QUrl& url) {
    m_exporting.drop_awaited();
    exportPiece(std::make_shared<CsvExport>(url));
}

// A piece at a time, so that other work on the store is not kept waiting.
void ProgressController::exportPiece(const std::shared_ptr<CsvExport>& csv) {
    m_services.workspace.store().ask(
        m_exporting, [csv](OpenStore& store) { return csv->writePiece(store.results()); },
        [this, csv](Answer<bool> isWhole) {
            m_exportNote.clear();
            m_services.attempt([&] {
                if (isWhole.get()) {
                    m_exportNote = tr("Games exported: %L1").arg(csv->rows());
                } else {
                    m_exportNote = tr("Exporting… %L1").arg(csv->rows());
                    exportPiece(csv);
                }
            });
            emit exportChanged();
        });
}

} // namespace kansosen::gui
