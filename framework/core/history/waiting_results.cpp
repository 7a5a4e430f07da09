#include "core/history/waiting_results.hpp"

#include "core/base/logging.hpp"
#include "core/history/consent.hpp"
#include "core/history/standing.hpp"

namespace kansosen {

WaitingResults::WaitingResults(const Path& data_folder, Path saves, const Notify& notify)
    : m_folder(data_folder / "undelivered", notify), m_saves(std::move(saves), notify),
      m_reserve(data_folder / "undelivered" / "reserve"),
      m_is_delayed(notify,
                   [](const Text& cause) {
                       return Text("A result is not in your statistics yet. {1}. It will be added "
                                   "when that is mended.",
                                   cause);
                   }),
      m_is_at_risk(notify, [](const Text& cause) {
          return Text("A result could not be saved anywhere. {1}. Mend that before you close "
                      "Kansosen, or the result is lost.",
                      cause);
      }) {}

void WaitingResults::add(const Record& record) {
    try {
        m_folder.write(record, &m_reserve);
        const std::scoped_lock lock(m_mutex);
        m_in_memory.erase(record.id);
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The store may still take it.
        const std::scoped_lock lock(m_mutex);
        m_in_memory.emplace(record.id, record);
    }
}

std::map<std::string, Record> WaitingResults::in_memory() const {
    const std::scoped_lock lock(m_mutex);
    return m_in_memory;
}

// A result is in the store, and its save is gone, before its file goes. So after a crash at any
// point it is counted once, and cannot be resumed.
std::size_t WaitingResults::deliver(OpenStore& store) {
    for (const auto& [id, record] : in_memory()) {
        add(record);
    }
    const std::map<std::string, Record> at_risk = in_memory();
    std::map<std::string, Record> waiting = at_risk;
    for (const Record& record : m_folder.list()) {
        waiting.emplace(record.id, record);
    }
    std::size_t stored = 0;
    for (auto& entry : waiting) {
        Record& record = entry.second;
        const std::string period = std::exchange(record.sharing_period, "");
        const std::optional<Game> game = store.plugins().find_game(record.game);
        if (!record.ending || !game) {
            continue;
        }
        (at_risk.contains(record.id) ? m_is_at_risk : m_is_delayed).attempt([&] {
            store.results().append(result_of(*game, record));
            if (!period.empty()) {
                store.results().attach({.id = record.id,
                                        .kind = to_share_kind,
                                        .order = record.ending->time,
                                        .data = period});
            }
            ++stored;
            drop_stale_save(record.id);
            m_folder.remove(record.id);
            const std::scoped_lock lock(m_mutex);
            m_in_memory.erase(record.id);
        });
    }
    return stored;
}

void WaitingResults::drop_counted_saves(OpenStore& store) const {
    try {
        for (const std::string& id : m_saves.ids()) {
            if (m_saves.find(id) && !store.results().list({.id = id}, {}).empty()) {
                drop_stale_save(id);
            }
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The stats page reports a store that fails.
    }
}

void WaitingResults::drop_stale_save(const std::string& id) const {
    if (const std::optional<Record> saved = m_saves.find(id); saved && becomes_result(*saved)) {
        m_saves.remove(id);
    }
}

} // namespace kansosen
