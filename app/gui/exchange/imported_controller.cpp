#include "gui/exchange/imported_controller.hpp"

#include "core/exchange/game_summary.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

constexpr std::size_t importsOnAPage = 30;

} // namespace

ImportedController::ImportedController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_imports(services.workspace.results()),
      m_games({"recordId", "place", "title", "occasion", "result", "opening", "error"}, this) {}

void ImportedController::refresh() {
    append({}, std::max(importsOnAPage, static_cast<std::size_t>(m_games.count())));
}

void ImportedController::loadMore() {
    append(m_games.rows(), importsOnAPage);
}

void ImportedController::review(const QString& recordId) {
    m_services.attempt([&] {
        if (const std::optional<ImportedGame> game = m_imports.find(recordId.toStdString())) {
            emit reviewWanted(matchOf(*game));
        } else {
            refresh();
        }
    });
}

void ImportedController::remove(const QString& recordId) {
    emit removing();
    m_services.attempt([&] { m_imports.remove(recordId.toStdString()); });
    emit removed();
    refresh();
}

void ImportedController::append(QList<RowModel::Row> rows, std::size_t wanted) {
    m_hasMore = false;
    m_services.attempt([&] {
        std::vector<ImportedGame> page =
            m_imports.latest({static_cast<std::uint64_t>(rows.size()), wanted + 1});
        m_hasMore = page.size() > wanted;
        page.resize(std::min(page.size(), wanted));
        for (const ImportedGame& game : page) {
            rows.append(rowOf(game));
        }
    });
    m_games.setRows(rows);
    emit changed();
}

Match ImportedController::matchOf(const ImportedGame& game) const {
    if (game.failure) {
        throw Error(Text("This imported game cannot be read. {1}. Import it again, or remove it",
                         game.failure->cause()));
    }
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
