// Merges a backup's saved and finished games. One game may have been played on differently on two
// devices, and each way is then kept, under ids that differ only in their last group of digits.
#pragma once

#include "core/backup/entry.hpp"
#include "core/history/open_store.hpp"
#include "core/storage/record_folder.hpp"

namespace kansosen {

// On the store's thread. Anything may throw Error.
class GameMerger {
public:
    GameMerger(const Path& data_folder, OpenStore& store, BackupCounts& added);

    void merge(Record record);
    void merge(BackedResult backed);

    // The id that a game of the backup has here, once it has been merged.
    [[nodiscard]] std::string local_id(const std::string& id) const;

private:
    void merge_save(Record save);
    bool merge_with_kin(const Record& save);
    std::optional<std::string> finish_of(const Record& save);
    void list_results_since_start_of(const Record& save);
    std::optional<std::string> place_finished(const std::string& id, const Record& record);
    std::optional<Record> finished(const std::string& id, const Record& if_unreadable);
    [[nodiscard]] std::optional<Record> save_awaiting_result(const std::string& id) const;
    void note_finished(const std::string& id);
    void note_place(const std::string& id, const std::string& local);

    Results& m_results;
    BackupCounts& m_added;
    RecordFolder m_saves;
    RecordFolder m_waiting;
    std::set<std::string> m_save_ids;
    std::set<std::string> m_waiting_ids;
    std::set<std::string> m_listed_ids;                 // Of the results since those times.
    std::map<std::string, std::int64_t> m_listed_since; // By game.
    std::map<std::string, std::string> m_moved;         // Only those whose id differs here.
};

} // namespace kansosen
