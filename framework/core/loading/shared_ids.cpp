// The part of PluginManager that deals with an id which a bundled and an added library share.
#include "core/loading/plugin_manager.hpp"

namespace kansosen {
namespace {

bool is_added_with(const LibraryEntry& entry, const PluginDescription& plugin) {
    return entry.origin != LibraryOrigin::bundled && entry.description.has(plugin.kind, plugin.id);
}

} // namespace

void PluginManager::settle_ids(std::vector<LibraryEntry>& found) {
    const bool may_be_claimed = std::ranges::any_of(found, [](const LibraryEntry& entry) {
        return entry.awaits_probe && entry.description.plugins.empty();
    });
    for (LibraryEntry& entry : found) {
        if (entry.origin != LibraryOrigin::bundled) {
            continue;
        }
        for (const PluginDescription& plugin : entry.description.plugins) {
            if (m_ids.is_settled(plugin)) {
                continue;
            }
            const bool is_added_too = std::ranges::any_of(
                found, [&](const LibraryEntry& other) { return is_added_with(other, plugin); });
            if (is_added_too || !may_be_claimed) {
                m_ids.settle(plugin, is_added_too);
            } else {
                entry.awaits_probe = is_wanted(entry);
            }
        }
    }
    m_ids.save();
}

void PluginManager::rename_bundled(std::vector<LibraryEntry>& found) const {
    for (LibraryEntry& entry : found) {
        for (PluginDescription& plugin : entry.description.plugins) {
            if (!gives_way(entry, plugin.kind, plugin.id)) {
                continue;
            }
            const SharedId shared{plugin.id, renamed_name(plugin.name)};
            for (LibraryEntry& other : found) {
                if (&other == &entry || is_added_with(other, plugin)) {
                    other.shared_id = shared;
                }
            }
            plugin.id = renamed_id(plugin.id);
            plugin.name = shared.bundled_name;
        }
    }
}

bool PluginManager::gives_way(const LibraryEntry& entry, PluginKind kind,
                              std::string_view id) const {
    return entry.origin == LibraryOrigin::bundled && m_ids.is_users(kind, id);
}

} // namespace kansosen
