#include "gui/plugins/duties_controller.hpp"

#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

DutiesController::DutiesController(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_analysts({"gameId", "gameName", "analystName"}, this),
      m_candidates({"pluginId", "name", "summary", "isChosen"}, this) {}

template <class Plugins>
void DutiesController::offer(const Plugins& plugins, const std::string& chosenId) {
    QList<RowModel::Row> rows;
    for (const Plugin& plugin : plugins) {
        rows.append(
            {qt(plugin.id()), qt(plugin.name()), qt(plugin.summary()), plugin.id() == chosenId});
    }
    m_candidates.setRows(rows);
}

void DutiesController::refresh() {
    m_services.attempt([this] {
        const Workspace& workspace = m_services.workspace;
        std::vector<Game> games = workspace.plugins().games();
        std::ranges::sort(games, {}, &Game::name);
        QList<RowModel::Row> rows;
        for (const Game& game : games) {
            const bool hasAnalyst = !workspace.choices().analysts_for(game).empty();
            rows.append(
                {qt(game.id()), qt(game.name()),
                 hasAnalyst ? qt(workspace.choices().analyst_for(game).name()) : QString()});
        }
        m_analysts.setRows(rows);

        const std::vector<Store>& stores = workspace.plugins().stores();
        const auto store = std::ranges::find(stores, workspace.choices().store_id(), &Store::id);
        m_storeName = store != stores.end() ? qt(store->name()) : QString();
        emit changed();
    });
}

void DutiesController::offerAnalysts(const QString& gameId) {
    m_candidates.setRows({});
    m_services.attempt([&] {
        const Game game = m_services.workspace.plugins().game(gameId.toStdString());
        m_game = game;
        if (const auto all = m_services.workspace.choices().analysts_for(game); !all.empty()) {
            offer(all, m_services.workspace.choices().analyst_for(game).id());
        }
    });
}

void DutiesController::offerStores() {
    m_game.reset();
    m_services.attempt([this] {
        offer(m_services.workspace.plugins().stores(), m_services.workspace.choices().store_id());
    });
}

void DutiesController::choose(const QString& pluginId) {
    m_services.attempt([&] {
        Workspace& workspace = m_services.workspace;
        const std::string id = pluginId.toStdString();
        if (m_game) {
            // Whoever picks the best also gets a better one that is installed later.
            const std::vector<Strategy> all = workspace.choices().analysts_for(*m_game);
            workspace.choices().choose_analyst(*m_game,
                                               !all.empty() && all.front().id() == id ? "" : id);
        } else {
            workspace.choices().choose_store(id);
            m_services.workspace.keeper().deliver_results();
        }
    });
    refresh();
}

} // namespace kansosen::gui
