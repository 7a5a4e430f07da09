#include "core/history/waiting_results.hpp"

#include "core/history/standing.hpp"

namespace kansosen {

WaitingResults::WaitingResults(Path folder, const Notify& notify)
    : m_folder(std::move(folder), notify), m_cannot_store(notify, [](const Text& cause) {
          return Text(
              "A result is not in your statistics yet. {1}. It will be added when that is mended.",
              cause);
      }) {}

void WaitingResults::hold_in_memory(const Record& record) {
    const std::scoped_lock lock(m_mutex);
    m_in_memory.emplace(record.id, record);
}

bool WaitingResults::is_in_memory(const std::string& id) const {
    const std::scoped_lock lock(m_mutex);
    return m_in_memory.contains(id);
}

// A result is in the store before its file goes, so a crash at any point loses nothing.
WaitingResults::Delivery WaitingResults::deliver(OpenStore& store) {
    std::map<std::string, Record> waiting;
    {
        const std::scoped_lock lock(m_mutex);
        waiting = m_in_memory;
    }
    for (const Record& record : m_folder.list()) {
        waiting.emplace(record.id, record);
    }
    Delivery delivery;
    for (const auto& entry : waiting) {
        const Record& record = entry.second;
        const std::optional<Game> game = store.plugins().find_game(record.game);
        if (!record.ending || !game) {
            continue;
        }
        m_cannot_store.attempt([&] {
            store.results().append(result_of(*game, record));
            ++delivery.stored;
            if (const std::scoped_lock lock(m_mutex); m_in_memory.erase(record.id) != 0) {
                delivery.from_memory.push_back(record.id);
            }
            m_folder.remove(record.id);
        });
    }
    return delivery;
}

} // namespace kansosen
