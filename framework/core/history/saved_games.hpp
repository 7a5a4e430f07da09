// The files of games in progress, which another copy of the program may be playing too.
#pragma once

#include "core/base/complaint.hpp"
#include "core/plugins/registry.hpp"
#include "core/record/match.hpp"
#include "core/storage/record_folder.hpp"

namespace kansosen {

// One thread at a time. Nothing here throws: a problem is told to the user once.
class SavedGames {
public:
    SavedGames(Path folder, const Notify& notify);

    // Most recently played first. Includes games whose plugin is missing.
    std::vector<Record> list() { return m_folder.list(); }

    // Notes what the file held when play went on from it.
    void resume(const Record& saved);

    // The id under which to keep the game: a new one from the time that another copy of the program
    // is found to have changed its file.
    std::string own_id(const std::string& id);

    void save(const Record& record);
    void discard(const std::string& id);

    // Gives those that went.
    std::vector<Record> discard_untouched(const Registry& plugins);

    // Marks the unassisted games that an analysis of this line would help with, and gives their
    // ids. The file of `in_play` is left to whoever has that game open.
    std::vector<std::string> note_help(const Match& analysed, const std::string& in_play);

private:
    Notify m_notify;
    RecordFolder m_folder;
    std::map<std::string, Record> m_seen; // What this process last saw in each file.
    // Changes that were queued before a game got its new id still come under an old one.
    std::map<std::string, std::string> m_new_ids;
    Complaint m_cannot_save;
    Complaint m_cannot_discard;
};

} // namespace kansosen
