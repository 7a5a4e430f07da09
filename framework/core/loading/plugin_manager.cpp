#include "core/loading/plugin_manager.hpp"

#include "core/base/file_calls.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/loading/library_loader.hpp"
#include "core/loading/resident_file.hpp"
#include "core/worker/crash_watch.hpp"

namespace kansosen {
namespace {

// Names, where they will do, so that the choice outlasts a move of the program or the data folder.
std::string disabled_key(const LibraryEntry& entry) {
    if (entry.origin == LibraryOrigin::search_path) {
        return "library/path/" + to_utf8(entry.path) + "/disabled";
    }
    const std::string folder = entry.origin == LibraryOrigin::bundled ? "bundled/" : "user/";
    return "library/" + folder + to_utf8(entry.path.filename()) + "/disabled";
}

LibraryOrigin origin_of_folder(const Path& folder, const Path& data_folder) {
    if (folder == user_plugin_folder(data_folder)) {
        return LibraryOrigin::user;
    }
    return folder == bundled_plugin_folder() ? LibraryOrigin::bundled : LibraryOrigin::search_path;
}

// Asked before loading, which would pin this edition of the file until the next start.
void check_ids_are_free(const LibraryEntry& entry, const std::vector<LibraryEntry>& all) {
    for (const LibraryEntry& other : all) {
        const std::string id = entry.description.id_shared_with(other.description);
        if (other.is_in_use && !id.empty()) {
            throw Error(Text("The id \"{1}\" is already taken by {2}", id, to_utf8(other.path)));
        }
    }
}

} // namespace

PluginManager::PluginManager(Path data_folder, Preferences& preferences, Notify notify,
                             Program program, WorkQueue& disk, Dispatcher to_owner)
    : m_data_folder(std::move(data_folder)), m_preferences(preferences),
      m_notify(std::move(notify)), m_program(program),
      m_verdicts(m_data_folder / "plugin-verdicts.json", disk),
      m_ids(m_data_folder, preferences, disk), m_prober(std::move(to_owner)) {
    m_data_folder = std::filesystem::absolute(m_data_folder); // As loaded libraries' paths are.
    if (m_program == Program::app) {
        read_crash_notice();
    } else {
        exit_on_crashes();
    }
    rescan();
}

std::vector<LibraryEntry> PluginManager::find_libraries() const {
    std::vector<LibraryEntry> found;
    std::set<Path> seen;
    for (const Path& folder : plugin_folders(m_data_folder)) {
        for (const Path& path : libraries_in(folder)) {
            std::error_code unreachable;
            const Path real = std::filesystem::canonical(path, unreachable);
            if (seen.insert(unreachable ? path : real).second) {
                LibraryEntry entry{.path = path, .origin = origin_of_folder(folder, m_data_folder)};
                entry.is_enabled = m_preferences.get(disabled_key(entry)).empty();
                found.push_back(std::move(entry));
            }
        }
    }
    return found;
}

bool PluginManager::is_wanted(const LibraryEntry& entry) const {
    return entry.is_enabled && !(m_crash_notice && m_crash_notice->path == entry.path);
}

std::vector<Path> PluginManager::in_need_of_probe(const std::vector<LibraryEntry>& found) const {
    std::vector<Path> paths;
    for (const LibraryEntry& entry : found) {
        // A plain refusal is tried again, since what the library lacked may have been installed.
        const ProbeVerdict* verdict = m_verdicts.find(entry.path);
        const Finding finding = verdict != nullptr ? verdict->finding : Finding::untried;
        if (is_wanted(entry) && entry.origin != LibraryOrigin::bundled &&
            finding != Finding::loads && finding != Finding::dangerous) {
            paths.push_back(entry.path);
        }
    }
    return paths;
}

void PluginManager::rescan() {
    m_probing.drop_awaited();
    std::vector<LibraryEntry> found = find_libraries();
    const std::vector<Path> paths = in_need_of_probe(found);
    if (!paths.empty()) {
        m_prober.ask(
            m_probing, [paths] { return probe_libraries(paths); },
            [this](Answer<Verdicts> verdicts) {
                note(verdicts.get());
                take_stock(find_libraries());
                m_on_probed();
            });
    }
    if (paths.empty() || is_probing()) {
        take_stock(std::move(found));
    }
}

void PluginManager::note(const Verdicts& probed) {
    for (const auto& [path, verdict] : probed) {
        m_verdicts.put(path, verdict);
    }
}

void PluginManager::take_stock(std::vector<LibraryEntry> found) {
    withdraw_unwanted(found);
    for (LibraryEntry& entry : found) {
        examine(entry);
    }
    settle_ids(found);
    rename_bundled(found);
    for (LibraryEntry& entry : found) {
        bring_into_use(entry, found);
        if (entry.description.name.empty()) {
            entry.description.name = to_utf8(entry.path.filename());
        }
    }
    m_entries = std::move(found);
    std::vector<PluginDescription> idle;
    for (const LibraryEntry& entry : m_entries) {
        if (!entry.is_in_use) {
            std::ranges::copy(entry.description.plugins, std::back_inserter(idle));
        }
    }
    m_registry.set_idle(std::move(idle));
    report_refusals();
    m_verdicts.save();
}

// Those that stay are marked first, so that a newcomer cannot take their ids.
void PluginManager::withdraw_unwanted(std::vector<LibraryEntry>& found) {
    // A restored backup can make an id the user's while a bundled plugin is in use under it.
    const auto needs_renaming = [this](const Path& path) {
        const auto known = std::ranges::find(m_entries, path, &LibraryEntry::path);
        return known != m_entries.end() &&
               std::ranges::any_of(known->description.plugins, [&](const auto& plugin) {
                   return gives_way(*known, plugin.kind, plugin.id);
               });
    };
    std::erase_if(m_in_use, [&](const Path& path) {
        const auto entry = std::ranges::find(found, path, &LibraryEntry::path);
        if (entry == found.end() || !is_wanted(*entry) || needs_renaming(path) ||
            residency_of(path) == Residency::overwritten) {
            m_registry.remove(path);
            return true;
        }
        entry->is_in_use = true;
        return false;
    });
}

// Finds what it holds, and whether it may be used.
void PluginManager::examine(LibraryEntry& entry) {
    const ProbeVerdict* verdict = m_verdicts.find(entry.path);
    if (entry.origin == LibraryOrigin::bundled && is_wanted(entry) &&
        (verdict == nullptr || verdict->finding != Finding::loads)) {
        m_verdicts.put(entry.path, {.stamp = stamp_of(entry.path)});
        verdict = m_verdicts.find(entry.path);
    }
    entry.description = m_verdicts.description_of(entry.path);
    if (entry.is_in_use && entry.description.plugins.empty()) {
        entry.description = describe_library(loaded(entry.path));
    }
    entry.awaits_probe = is_wanted(entry) && verdict == nullptr && is_probing();
    if (!is_wanted(entry) || entry.awaits_probe) {
        return;
    }
    entry.error = verdict != nullptr ? verdict->error : localised("It is still being written");
    entry.needs_restart = entry.error.empty() && residency_of(entry.path) > Residency::unchanged;
    if (verdict == nullptr || !entry.error.empty() || entry.needs_restart) {
        return;
    }
    try {
        // Nothing else tells what an untried library holds.
        if (entry.is_in_use || verdict->finding == Finding::untried ||
            entry.origin == LibraryOrigin::bundled) {
            entry.description = describe_library(loaded(entry.path));
            m_verdicts.put(entry.path, {verdict->stamp, Finding::loads, "", entry.description});
        }
    } catch (const std::exception& failure) {
        entry.error = message_of(failure);
    }
}

const Library& PluginManager::loaded(const Path& path) {
    if (!m_loaded.contains(path)) {
        m_loaded.emplace(path, load_library(path));
    }
    return m_loaded.at(path);
}

void PluginManager::bring_into_use(LibraryEntry& entry, const std::vector<LibraryEntry>& found) {
    if (entry.is_in_use || !is_wanted(entry) || entry.awaits_probe || !entry.error.empty() ||
        entry.needs_restart) {
        return;
    }
    try {
        check_ids_are_free(entry, found);
        m_registry.add(loaded(entry.path), [&](const Plugin& plugin) {
            return gives_way(entry, plugin.kind(), plugin.id());
        });
        if (entry.origin != LibraryOrigin::bundled) {
            entry.description = describe_library(loaded(entry.path)); // In today's language.
        }
        m_in_use.insert(entry.path);
        entry.is_in_use = true;
    } catch (const std::exception& failure) {
        entry.error = message_of(failure);
    }
}

void PluginManager::report_refusals() {
    std::vector<RefusedLibrary> refused;
    std::vector<std::string> news;
    for (const LibraryEntry& entry : m_entries) {
        if (entry.error.empty()) {
            continue;
        }
        write_log(KS_LOG_INFO, "Refused " + to_utf8(entry.path) + ": " + entry.error);
        refused.push_back({entry.path, entry.error});
        const ProbeVerdict* verdict = m_verdicts.find(entry.path);
        if (m_program == Program::app && verdict != nullptr && !verdict->was_told) {
            ProbeVerdict told = *verdict;
            told.was_told = true;
            m_verdicts.put(entry.path, std::move(told));
            news.push_back(localised(Text("The plugin {1} cannot be used. {2}.",
                                          to_utf8(entry.path.filename()), entry.error)));
        }
    }
    m_registry.set_refused(std::move(refused));
    std::ranges::for_each(news, m_notify);
}

const LibraryEntry& PluginManager::entry_at(const Path& path) const {
    const auto found = std::ranges::find(m_entries, path, &LibraryEntry::path);
    if (found == m_entries.end()) {
        throw InvalidInput("{1} is not an installed plugin", to_utf8(path));
    }
    return *found;
}

void PluginManager::set_enabled(const Path& path, bool is_enabled) {
    const LibraryEntry entry = entry_at(path);
    m_preferences.set(disabled_key(entry), is_enabled ? "" : "true");
    if (const ProbeVerdict* verdict = m_verdicts.find(entry.path);
        is_enabled && verdict != nullptr && verdict->finding == Finding::dangerous) {
        m_verdicts.forget(entry.path);
    }
    drop_crash_notice_for(entry.path);
    rescan();
}

void PluginManager::remove(const Path& path) {
    const LibraryEntry entry = entry_at(path);
    if (entry.origin != LibraryOrigin::user) {
        throw InvalidInput("{1} is not in your plugin folder, so it can only be disabled",
                           entry.description.name);
    }
    if (const std::error_code cause = remove_file(entry.path)) {
        throw Error(Text("Cannot remove {1}: {2}", to_utf8(entry.path), cause.message()),
                    KS_UNAVAILABLE);
    }
    m_preferences.set(disabled_key(entry), "");
    drop_crash_notice_for(entry.path);
    rescan();
}

} // namespace kansosen
