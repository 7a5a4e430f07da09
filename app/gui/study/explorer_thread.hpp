#pragma once

#include "core/archive/explorer.hpp"
#include "core/base/work_queue.hpp"
#include "gui/common/dispatcher.hpp"

namespace kansosen::gui {

// Keeps the Explorer of the game that was last asked about, and runs its queries in order.
class ExplorerThread {
public:
    ExplorerThread(Path dataFolder, QObject* owner)
        : m_dataFolder(std::move(dataFolder)), m_queue(dispatcherTo(owner)) {}

    // Drops what the recipient was waiting for. `then` gets the Answer, and must not throw.
    template <class Work, class Then>
    void ask(Recipient& recipient, const Game& game, Work work, Then then) {
        recipient.drop_awaited();
        m_queue.ask(
            recipient,
            [this, game = game, work = std::move(work)] {
                if (!m_explorer || &m_explorer->game().table() != &game.table()) {
                    m_explorer.emplace(m_dataFolder, game);
                }
                return work(*m_explorer);
            },
            std::move(then));
    }

private:
    Path m_dataFolder;
    std::optional<Explorer> m_explorer; // The thread's alone.
    WorkQueue m_queue;
};

} // namespace kansosen::gui
