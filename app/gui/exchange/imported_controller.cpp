#include "gui/exchange/imported_controller.hpp"

#include "core/exchange/game_summary.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

constexpr std::size_t importsOnAPage = 30;

} // namespace

ImportedController::ImportedController(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_games({"recordId", "place", "title", "occasion", "result", "opening", "error"}, this) {}

void ImportedController::refresh() {
    m_reading.drop_awaited();
    append({}, std::max(importsOnAPage, static_cast<std::size_t>(m_games.count())));
}

void ImportedController::loadMore() {
    if (!isReading()) {
        append(m_games.rows(), importsOnAPage);
    }
}

void ImportedController::review(const QString& recordId) {
    m_services.opening.drop_awaited();
    m_services.workspace.store().ask(
        m_services.opening,
        [id = recordId.toStdString()](OpenStore& store) { return ImportedGames(store).find(id); },
        [this](Answer<std::optional<ImportedGame>> found) {
            if (const std::optional<ImportedGame> game = found.get()) {
                emit reviewWanted(matchOf(*game));
            } else {
                refresh();
            }
        });
}

void ImportedController::remove(const QString& recordId) {
    m_services.workspace.store().post(
        [id = recordId.toStdString()](OpenStore& store) { store.attachments().remove_game(id); });
    refresh();
}

void ImportedController::append(QList<RowModel::Row> rows, std::size_t wanted) {
    const Page next{static_cast<std::uint64_t>(rows.size()), wanted + 1};
    m_services.workspace.store().ask(
        m_reading, [next](OpenStore& store) { return ImportedGames(store).latest(next); },
        [this, rows = std::move(rows), wanted](Answer<std::vector<ImportedGame>> answer) mutable {
            std::vector<ImportedGame> page;
            m_services.attempt([&] { page = answer.get(); });
            m_hasMore = page.size() > wanted;
            page.resize(std::min(page.size(), wanted));
            for (const ImportedGame& game : page) {
                rows.append(rowOf(game));
            }
            m_games.setRows(rows);
            emit changed();
        });
    emit changed();
}

Match ImportedController::matchOf(const ImportedGame& game) const {
    Match match(m_services.workspace.plugins().game(game.record.game), game.record);
    match.claim(game.own_seat);
    return match;
}

RowModel::Row ImportedController::rowOf(const ImportedGame& game) const {
    GameSummary summary;
    QString side;
    try {
        const Match match = matchOf(game);
        summary = summary_of(m_services.workspace.plugins(), match);
        if (game.own_seat != nobody) {
            side = tr("You: %1").arg(qt(match.game().seat_name(game.own_seat)));
        }
    } catch (const std::exception& failure) {
        summary = {.title = tr("Cannot be opened now").toStdString(), .error = message_of(failure)};
    }
    return {qt(game.record.id), side,
            qt(summary.title),  qt(summary.occasion),
            qt(summary.result), qt(summary.opening),
            qt(summary.error)};
}

} // namespace kansosen::gui
