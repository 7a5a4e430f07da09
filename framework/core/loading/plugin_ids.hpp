// Whose an id is, when a release bundles a plugin with the id of one of the user's own. All that is
// stored goes by id, so whoever had it first in a data folder keeps it for good, and a bundled
// plugin that came second is renamed.
#pragma once

#include "core/plugins/library_description.hpp"
#include "core/storage/preferences.hpp"

#include <optional>
#include <set>

namespace kansosen {

// Whether it was bundled from the first release on, so that no user's plugin can have had it first.
bool is_reserved(const PluginDescription& plugin);

// The preference that, when it is set, says that the id is the user's.
std::string own_id_key(PluginKind kind, std::string_view id);

class PluginIds {
public:
    PluginIds(Path data_folder, Preferences& preferences, WorkQueue& disk);

    [[nodiscard]] bool is_users(PluginKind kind, std::string_view id) const;
    [[nodiscard]] bool is_settled(const PluginDescription& bundled) const;

    // For one that is not settled. The id is the user's if an added library has it, or if a game
    // with that id has been played here, since the bundled one has not.
    void settle(const PluginDescription& bundled, bool is_added_too);

    // On the disk's queue, if anything has changed. Trouble goes only to the log.
    void save();

private:
    [[nodiscard]] bool has_been_played(const std::string& game);

    Path m_data_folder;
    Preferences& m_preferences;
    WorkQueue& m_disk;
    std::set<std::string> m_bundled; // As in "game/ID".
    bool m_has_changed = false;
    bool m_may_write = true;
    // False if the file cannot be read. What has been played may then be the bundled game.
    bool m_knows_bundled = true;
    std::optional<std::set<std::string>> m_saved_games; // Their ids, once they are needed.
};

} // namespace kansosen
