#include "core/loading/plugin_ids.hpp"

#include "core/base/edition.hpp"
#include "core/base/files.hpp"
#include "core/base/logging.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat bundled_ids_format{"kansosen-bundled-ids", 1};
constexpr const char* bundled_ids_file = "bundled-ids.json";

std::string kind_and_id(PluginKind kind, std::string_view id) {
    return std::string(kind_name(kind)).append("/").append(id);
}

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
    const Path file = m_data_folder / bundled_ids_file;
    try {
        if (const auto content = read_file_if_present(file, max_document_bytes)) {
            const auto ids = text_list_field(parse_document(*content, bundled_ids_format), "ids");
            m_bundled.insert(ids.begin(), ids.end());
        }
    } catch (const Error& failure) {
        m_knows_bundled = false;
        m_may_write = failure.status() != KS_UNSUPPORTED;
        write_log(KS_LOG_INFO, "Ignoring " + to_utf8(file) + ". " + failure.what());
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
    Json document = new_document(bundled_ids_format);
    document["ids"] = m_bundled;
    m_disk.post([file = m_data_folder / bundled_ids_file, content = json_text(document) + "\n"] {
        try {
            write_file_atomically(file, content);
        } catch (const Error& failure) {
            write_log(KS_LOG_INFO, failure.what());
        }
    });
}

} // namespace kansosen
