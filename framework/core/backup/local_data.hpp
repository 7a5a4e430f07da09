// All that a data folder and its store hold, as a backup's entries.
#pragma once

#include "core/backup/entry.hpp"
#include "core/backup/id_owners.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen {

// Made on the owner's thread, and used on the store's. It uses the folder's files as another copy
// of the program would. Anything may throw Error.
class LocalData {
public:
    explicit LocalData(Workspace& workspace);

    [[nodiscard]] const Path& folder() const { return m_folder; }
    [[nodiscard]] IdOwners owners() const;
    [[nodiscard]] const std::set<std::string>& added_ids() const { return m_added_ids; }

    // In the order in which they are merged, and a page at a time. They are not yet adapted.
    void for_each_entry(OpenStore& store, const std::function<void(BackupEntry)>& visit) const;

private:
    Path m_folder;
    Preferences::Values m_preferences;
    IdOwners m_owners;                 // As far as the preferences and the libraries tell.
    std::set<std::string> m_added_ids; // Of the user's libraries.
};

// Newest first, and a page at a time.
void for_each_result(Results& results, Filter filter, const std::function<void(Result)>& visit);

} // namespace kansosen
