// Finished games on their way to the stats store. Each waits in a file, or failing that in memory.
#pragma once

#include "core/base/complaint.hpp"
#include "core/history/open_store.hpp"
#include "core/storage/record_folder.hpp"

#include <mutex>

namespace kansosen {

class WaitingResults {
public:
    struct Delivery {
        std::size_t stored = 0;
        std::vector<std::string> from_memory{}; // The ids of those that had no file.
    };

    WaitingResults(Path folder, const Notify& notify);

    // Any thread, for these three. The first throws Error.
    void write(const Record& record) const { m_folder.write(record); }
    void hold_in_memory(const Record& record);
    [[nodiscard]] bool is_in_memory(const std::string& id) const;

    // On the store's thread. What the store cannot take goes on waiting, and the user is told once.
    Delivery deliver(OpenStore& store);

private:
    RecordFolder m_folder;
    Complaint m_cannot_store;
    mutable std::mutex m_mutex; // For the next.
    std::map<std::string, Record> m_in_memory;
};

} // namespace kansosen
