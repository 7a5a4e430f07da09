#include "core/plugins/library_description.hpp"

namespace kansosen {

bool LibraryDescription::has(PluginKind kind, std::string_view id) const {
    return std::ranges::any_of(plugins, [&](const PluginDescription& plugin) {
        return plugin.kind == kind && plugin.id == id;
    });
}

std::string LibraryDescription::id_shared_with(const LibraryDescription& other) const {
    const auto shared = std::ranges::find_if(plugins, [&](const PluginDescription& plugin) {
        return other.has(plugin.kind, plugin.id);
    });
    return shared != plugins.end() ? shared->id : "";
}

LibraryDescription describe_library(const Library& library) {
    LibraryDescription description{library.name(), library.version(), library.author()};
    const auto add = [&](PluginKind kind, const auto* tables, std::uint32_t count) {
        for (const auto* table : std::span(tables, count)) {
            description.plugins.push_back({kind, table->id, library.translated(table->name)});
        }
    };
    const ks_library& table = library.table();
    add(PluginKind::game, table.games, table.game_count);
    add(PluginKind::ai, table.strategies, table.strategy_count);
    add(PluginKind::store, table.stores, table.store_count);
    return description;
}

} // namespace kansosen
