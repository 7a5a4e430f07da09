// Keeps every game that is played: unfinished ones as files, finished ones in the stats store.
#pragma once

#include "core/record/match.hpp"
#include "core/storage/record_folder.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen {

// Nothing here throws: a problem is told to the user once, and play goes on.
class GameKeeper {
public:
    explicit GameKeeper(Workspace& workspace);

    // Most recently played first. Includes games whose plugin is missing.
    std::vector<Record> unfinished() { return m_unfinished.list(); }

    // Call before going on with a record from unfinished().
    void resume(const Record& saved) { m_saved.insert_or_assign(saved.id, saved); }

    // Call after every change. A game's first finish becomes its result, and play in review is not
    // kept. If another copy of the program has changed the same game, this one gets a new id.
    void keep(Match& match);

    void discard(const std::string& id);

    // Removes saved games in which no person has done anything yet.
    void discard_untouched();

    // Hands the store the results that it could not take before.
    void deliver_results();

private:
    void part_from_other_copy(Match& match);
    void finish(const Record& record);
    void deliver(const Record& record);
    bool attempt(const std::function<void()>& work, const char* complaint);

    Workspace& m_workspace;
    RecordFolder m_unfinished;
    RecordFolder m_undelivered;
    std::map<std::string, Record> m_saved;     // What this process last saw in each file.
    std::map<std::string, Record> m_in_memory; // Results that not even a file could take.
    std::set<const char*> m_complaints;        // Made, and not yet mended.
};

} // namespace kansosen
