// The part of PluginManager that installs a library from a file.
#include "core/loading/plugin_manager.hpp"

#include "core/base/edition.hpp"
#include "core/base/files.hpp"
#include "core/loading/library_loader.hpp"

namespace kansosen {
namespace {

Path unused_path(const Path& folder, const Path& name) {
    std::error_code unreachable;
    Path path = folder / name;
    for (int number = 2; std::filesystem::exists(path, unreachable); ++number) {
        path = folder / name.stem();
        path += "-" + std::to_string(number) + library_extension();
    }
    return path;
}

} // namespace

ValidationSetup PluginManager::validation_setup() const {
    ValidationSetup setup;
    for (const LibraryEntry& entry : m_entries) {
        const auto& plugins = entry.description.plugins;
        if (entry.is_in_use && entry.error.empty() &&
            std::ranges::count(plugins, PluginKind::game, &PluginDescription::kind) != 0) {
            setup.game_libraries.push_back(entry.path);
        }
    }
    return setup;
}

// An earlier edition is known by its ids, whatever its file is called, or by its file's name if it
// never loaded. Another library that happens to have that name stays.
Path PluginManager::place_for(const Validation& validation) const {
    const Path folder = user_plugin_folder(m_data_folder);
    Path name = validation.path.filename();
    if (name.extension() != library_extension()) {
        name += library_extension();
    }
    std::optional<Path> earlier;
    std::optional<Path> idle;
    for (const LibraryEntry& entry : m_entries) {
        const std::string id = validation.description.value().id_shared_with(entry.description);
        const bool is_users = entry.origin == LibraryOrigin::user;
        if (!id.empty() && entry.is_enabled && (entry.error.empty() || entry.is_in_use)) {
            if (!is_users || earlier) {
                throw InvalidInput("The id \"{1}\" is already taken by {2}. Disable that first", id,
                                   entry.description.name);
            }
            earlier = entry.path;
        } else if (is_users && (!id.empty() || (entry.description.plugins.empty() &&
                                                entry.path.filename() == name))) {
            idle = entry.path;
        }
    }
    return earlier.value_or(idle.value_or(unused_path(folder, name)));
}

Installation PluginManager::plan_install(const Validation& validation) {
    if (!takes_added_plugins()) {
        throw InvalidInput("This edition of Kansosen cannot install plugins");
    }
    if (!validation.passed()) {
        throw InvalidInput("{1} has not passed its checks", to_utf8(validation.path.filename()));
    }
    rescan();
    return {validation, place_for(validation)};
}

void Installation::copy_into_place() const {
    const std::string content = read_file(validation.path, max_library_bytes);
    if (stamp_of(validation.path) != validation.stamp) {
        throw InvalidInput("{1} has changed since it was checked. Try again",
                           to_utf8(validation.path.filename()));
    }
    std::error_code cause;
    if (!std::filesystem::equivalent(validation.path, target, cause)) {
        // What a link leads to is not ours to replace.
        if (std::filesystem::is_symlink(target, cause)) {
            std::filesystem::remove(target, cause);
        }
        // A new file under the old name: whoever has the old one mapped is not disturbed.
        write_file_atomically(target, content);
    }
}

LibraryEntry PluginManager::finish_install(const Installation& installation) {
    const auto& [validation, target] = installation;
    note({{target, {stamp_of(target), Finding::loads, "", validation.description.value()}}});
    rescan();
    set_enabled(target, true);
    return entry_at(target);
}

} // namespace kansosen
