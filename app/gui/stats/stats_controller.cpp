#include "gui/stats/stats_controller.hpp"

#include "core/record/damaged_record.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

#include <QDateTime>
#include <QLocale>

namespace kansosen::gui {
namespace {

// Making the rows is most of the time that the page takes to open, so it starts with a screenful.
constexpr std::size_t firstPastGames = 10;
constexpr std::size_t morePastGames = 30;

QString timeText(std::int64_t milliseconds) {
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    const QLocale locale = QLocale() == QLocale::c() ? QLocale("en_GB") : QLocale();
    return time.date() == QDate::currentDate() ? locale.toString(time.time(), "H:mm")
                                               : locale.toString(time.date(), QLocale::ShortFormat);
}

QString opponentOf(const Registry& plugins, const Total& total) {
    const QString name = qt(describe_ai(plugins, {.id = total.ai, .level = total.level}));
    return total.level != 0 ? name : StatsController::tr("%1, varying level").arg(name);
}

} // namespace

StatsController::StatsController(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_totals(
          {"heading", "opponent", "wins", "draws", "losses", "allWins", "allDraws", "allLosses"},
          this),
      m_pastGames({"resultId", "title", "players", "verdict", "outcome", "when", "assisted"},
                  this) {}

void StatsController::setAssisted(bool assisted) {
    m_assisted = assisted;
    QList<RowModel::Row> rows;
    QString lastTitle;
    std::vector<Total> own;
    std::ranges::copy_if(m_groups, std::back_inserter(own), [&](const Total& total) {
        return (total.assistance == KS_ASSISTED) == assisted;
    });
    const std::map<std::string, SharedTotals> none;
    for (const auto& [total, all] :
         side_by_side(own, assisted ? none : m_everyone, m_services.workspace.plugins())) {
        const QString title = titleOf(total.game, total.variant);
        rows.append({std::exchange(lastTitle, title) != title ? title : QString(),
                     opponentOf(m_services.workspace.plugins(), total), qulonglong{total.wins},
                     qulonglong{total.draws}, qulonglong{total.losses}, qulonglong{all.wins},
                     qulonglong{all.draws}, qulonglong{all.losses}});
    }
    m_totals.setRows(rows);
    emit changed();
}

void StatsController::setEveryone(const std::string& game, const SharedTotals& totals) {
    m_everyone.insert_or_assign(game, totals);
    setAssisted(m_assisted);
}

void StatsController::dropEveryone() {
    m_everyone.clear();
    setAssisted(m_assisted);
}

void StatsController::refresh() {
    using Found = std::pair<std::vector<Total>, std::vector<Result>>;
    const auto read = [](OpenStore& store) {
        return Found(store.results().totals({.mode = KS_MODE_AGAINST_AI},
                                            KS_GROUP_GAME | KS_GROUP_VARIANT | KS_GROUP_AI |
                                                KS_GROUP_LEVEL | KS_GROUP_ASSISTANCE),
                     store.results().list({}, {0, firstPastGames + 1}));
    };
    m_services.workspace.keeper().deliver_results();
    m_reading.drop_awaited();
    m_services.workspace.store().ask(m_reading, read, [this](Answer<Found> answer) {
        Found found;
        m_error.clear();
        try {
            found = answer.get();
        } catch (const std::exception& failure) {
            m_error = qt(message_of(failure));
        }
        m_groups = std::move(found.first);
        appendPage({}, std::move(found.second), firstPastGames);
        // Opens on the side that has something to show.
        setAssisted(unassistedCount() == 0 ? assistedCount() > 0
                                           : m_assisted && assistedCount() > 0);
    });
    emit changed();
    emit refreshed();
}

void StatsController::loadMore() {
    if (isReading()) {
        return;
    }
    m_services.workspace.store().ask(
        m_reading,
        [shown = static_cast<std::uint64_t>(m_pastGames.count())](OpenStore& store) {
            return store.results().list({}, {shown, morePastGames + 1});
        },
        [this](Answer<std::vector<Result>> page) {
            appendPage(m_pastGames.rows(), page.get(), morePastGames);
            emit changed();
        });
}

void StatsController::review(const QString& resultId) {
    m_services.opening.drop_awaited();
    m_services.workspace.store().ask(
        m_services.opening,
        [id = resultId.toStdString()](OpenStore& store) {
            return store.results().list({.id = id}, {});
        },
        [this](Answer<std::vector<Result>> found) {
            for (const Result& result : found.get()) {
                emit reviewWanted(matchOf(read_record(result.record)));
            }
        });
}

void StatsController::remove(const QString& resultId) {
    m_services.workspace.store().post(
        [id = resultId.toStdString()](OpenStore& store) { store.attachments().remove_game(id); });
    refresh();
}

Match StatsController::matchOf(const Record& record) const {
    const Game game = m_services.workspace.plugins().game(record.game);
    try {
        return {game, record};
    } catch (const Error& failure) {
        const std::optional<Match> part = sound_part(game, record);
        if (!part) {
            throw;
        }
        m_services.workspace.notify()(
            localised(Text("This game's record is damaged, so the review has only its "
                           "first {1} moves. {2}.",
                           part->line().length(), failure.cause())));
        return *part;
    }
}

// One more than is wanted was asked for, to learn whether there are more.
void StatsController::appendPage(QList<RowModel::Row> rows, std::vector<Result> page,
                                 std::size_t wanted) {
    m_hasMore = page.size() > wanted;
    page.resize(std::min(page.size(), wanted));
    for (const Result& result : page) {
        rows.append(pastGameRow(result));
    }
    m_pastGames.setRows(rows);
}

int StatsController::countOf(ks_assistance assistance) const {
    std::uint64_t count = 0;
    for (const Total& total : m_groups) {
        count += total.assistance == assistance ? total.wins + total.draws + total.losses : 0;
    }
    return static_cast<int>(count);
}

QString StatsController::titleOf(const std::string& gameId, const std::string& variant) const {
    const std::optional<Game> game = m_services.workspace.plugins().find_game(gameId);
    const QString name = qt(m_services.workspace.plugins().name_of(PluginKind::game, gameId));
    const QString variantName = qt(game ? game->variant_name(variant) : variant);
    return variantName.isEmpty() ? name : tr("%1 (%2)").arg(name, variantName);
}

RowModel::Row StatsController::pastGameRow(const Result& result) const {
    const Registry& plugins = m_services.workspace.plugins();
    const bool isAgainstAi = result.mode == KS_MODE_AGAINST_AI;
    QString players = result.mode == KS_MODE_TWO_AIS ? tr("Two computers") : tr("Two people");
    if (isAgainstAi) {
        players = qt(describe_ai(plugins, opponent_in(result)));
    }
    QString outcome;
    try {
        const Match match(plugins.game(result.game), read_record(result.record));
        outcome = qt(describe_ending(match.game(), match.record().ending.value(), match.position(),
                                     match.record().lone_person()));
    } catch (const std::exception&) {
        outcome = tr("Cannot be opened now"); // Opening it gives the cause.
    }
    return {qt(result.id),
            titleOf(result.game, result.variant),
            players,
            isAgainstAi ? result.verdict : Neutral,
            outcome,
            timeText(result.finished_at),
            isAgainstAi && result.help != 0};
}

} // namespace kansosen::gui
