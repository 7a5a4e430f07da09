#include "core/loading/plugin_ids.hpp"

#include "core/base/edition.hpp"
#include "core/base/files.hpp"
#include "core/base/logging.hpp"
#include "core/loading/bundled_ids.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

std::set<std::string> games_saved_in(const Path& data_folder) {
    std::set<std::string> games;
    for (const char* folder : {"games", "undelivered"}) {
        try {
            for (const Path& file : files_in(data_folder / folder, ".json")) {
                const Json record =
                    Json::parse(read_file(file, max_document_bytes), nullptr, false);
                if (record.is_object() && record.contains("game") && record["game"].is_string()) {
                    games.insert(text_field(record, "game"));
                }
            }
        } catch (const Error& failure) {
            write_log(KS_LOG_INFO, failure.what()); // Listing the saves tells the user.
        }
    }
    return games;
}

} // namespace

bool is_reserved(const PluginDescription& plugin) {
    return is_reserved_id(kind_and_id(plugin.kind, plugin.id));
}

std::string own_id_key(PluginKind kind, std::string_view id) {
    return "own-id/" + kind_and_id(kind, id);
}

PluginIds::PluginIds(Path data_folder, Preferences& preferences, WorkQueue& disk)
    : m_data_folder(std::move(data_folder)), m_preferences(preferences), m_disk(disk) {
    try {
        m_bundled = read_bundled_ids(m_data_folder);
    } catch (const Error& failure) {
        m_knows_bundled = false;
        m_may_write = failure.status() != KS_UNSUPPORTED;
        write_log(KS_LOG_INFO, std::string("Ignoring the bundled ids. ") + failure.what());
    }
}

bool PluginIds::is_users(PluginKind kind, std::string_view id) const {
    return !m_preferences.get(own_id_key(kind, id)).empty();
}

bool PluginIds::is_settled(const PluginDescription& bundled) const {
    return is_reserved(bundled) || is_users(bundled.kind, bundled.id) ||
           m_bundled.contains(kind_and_id(bundled.kind, bundled.id));
}

void PluginIds::settle(const PluginDescription& bundled, bool is_added_too) {
    if (is_added_too ||
        (bundled.kind == PluginKind::game && m_knows_bundled && has_been_played(bundled.id))) {
        m_preferences.set(own_id_key(bundled.kind, bundled.id), "true");
    } else {
        m_bundled.insert(kind_and_id(bundled.kind, bundled.id));
        m_has_changed = true;
    }
}

// The store is not asked, because it may be slow, and may be shared with other data folders.
bool PluginIds::has_been_played(const std::string& game) {
    if (!m_saved_games) {
        m_saved_games = games_saved_in(m_data_folder);
    }
    return m_saved_games->contains(game) || !m_preferences.under("game/" + game + "/").empty();
}

void PluginIds::save() {
    if (!std::exchange(m_has_changed, false) || !m_may_write) {
        return;
    }
    m_disk.post([folder = m_data_folder, ids = m_bundled] {
        try {
            write_bundled_ids(folder, ids);
        } catch (const Error& failure) {
            write_log(KS_LOG_INFO, failure.what());
        }
    });
}

} // namespace kansosen
