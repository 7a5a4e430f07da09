// Finished games on their way to the stats store. Each waits in a file, for which room is kept in
// reserve, and only failing that in memory.
#pragma once

#include "core/base/complaint.hpp"
#include "core/history/open_store.hpp"
#include "core/storage/record_folder.hpp"

#include <mutex>

namespace kansosen {

class WaitingResults {
public:
    // `saves` is the folder of games in progress.
    WaitingResults(const Path& data_folder, Path saves, const Notify& notify);

    // Any thread, for these four.
    void keep_room() const { m_reserve.top_up(); }
    void add(const Record& record);
    [[nodiscard]] std::set<std::string> ids_on_disk() const { return m_folder.ids(); }
    [[nodiscard]] std::map<std::string, Record> in_memory() const;

    // On the store's thread. Gives how many it took. The rest go on waiting, and the user is told
    // once.
    std::size_t deliver(OpenStore& store);

    // On the store's thread. Removes the saves that an interrupted finish has left behind.
    void drop_counted_saves(OpenStore& store) const;

private:
    void drop_stale_save(const std::string& id) const;

    RecordFolder m_folder;
    RecordFolder m_saves;
    Reserve m_reserve;
    Complaint m_is_delayed;
    Complaint m_is_at_risk;
    mutable std::mutex m_mutex; // For the next.
    std::map<std::string, Record> m_in_memory;
};

} // namespace kansosen
