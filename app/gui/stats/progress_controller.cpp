#include "gui/stats/progress_controller.hpp"

#include "core/base/logging.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

#include <QDate>
#include <QLocale>

#include <numeric>

namespace kansosen::gui {

ProgressController::ProgressController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_days({"label", "wins", "draws", "losses"}, this),
      m_phases({"name", "loss", "share"}, this) {
    connect(&m_exportTimer, &QTimer::timeout, this, &ProgressController::exportPiece);
}

int ProgressController::gameIndex() const {
    return static_cast<int>(std::ranges::find(m_games, m_game) - m_games.begin());
}

void ProgressController::setGameIndex(int index) {
    if (index >= 0 && index < std::ssize(m_games)) {
        m_game = m_games[static_cast<std::size_t>(index)];
        refresh();
    }
}

void ProgressController::refresh() {
    m_games.clear();
    m_gameNames.clear();
    Progress progress;
    try {
        std::vector<Total> totals =
            m_services.workspace.results().totals({.mode = KS_MODE_AGAINST_AI}, KS_GROUP_GAME);
        std::ranges::stable_sort(totals, std::greater(), [](const Total& total) {
            return total.wins + total.draws + total.losses;
        });
        for (const Total& total : totals) {
            if (const std::optional<Game> game =
                    m_services.workspace.plugins().find_game(total.game)) {
                m_games.push_back(total.game);
                m_gameNames << qt(game->name());
            }
        }
        if (!m_games.empty()) {
            m_game = gameIndex() < std::ssize(m_games) ? m_game : m_games.front();
            progress = progress_in(m_services.workspace, m_game);
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The page's list of games tells of it.
    }
    show(progress);
    showAdvice(progress.advice);
    emit changed();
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
}

void ProgressController::showAdvice(const std::optional<LevelAdvice>& advice) {
    m_advice.clear();
    m_advised = {};
    if (!advice) {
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
    m_exportUrl = url;
    m_exportFile.reset();
    m_export.emplace(m_services.workspace, std::nullopt);
    m_exportTimer.start(0);
}

void ProgressController::exportPiece() {
    bool isDone = true;
    m_exportNote.clear();
    m_services.attempt([&] {
        const QByteArray piece = QByteArray::fromStdString(m_export.value().next_piece());
        try {
            ChosenFileWriter& file =
                m_exportFile ? *m_exportFile : m_exportFile.emplace(m_exportUrl);
            file.write(piece);
            if (piece.isEmpty()) {
                file.finish();
            }
        } catch (const Error& failure) {
            const QString place =
                m_exportUrl.isLocalFile() ? m_exportUrl.toLocalFile() : fileNameOf(m_exportUrl);
            throw Error(tr("The results were not exported to %1. %2. Choose another place.")
                            .arg(place, qt(message_of(failure)))
                            .toStdString());
        }
        isDone = piece.isEmpty();
        m_exportNote = isDone ? tr("Games exported: %L1").arg(m_export->rows())
                              : tr("Exporting… %L1").arg(m_export->rows());
    });
    if (isDone) {
        m_exportTimer.stop();
        m_exportFile.reset();
    }
    emit exportChanged();
}

} // namespace kansosen::gui
