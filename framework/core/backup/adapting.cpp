#include "core/backup/adapting.hpp"

#include "core/backup/carried_attachments.hpp"
#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/history/standing.hpp"

namespace kansosen {
namespace {

constexpr std::array<std::string_view, 12> carried_settings{
    "animations",    "coach",      "graph",      "language",  "legal-moves", "move-numbers",
    "review-legend", "study-tabs", "study-wide", "text-size", "theme",       "volume"};
constexpr std::array<std::string_view, 4> carried_last_choices{"clock", "matched", "mode", "side"};

template <class Names> bool is_among(const Names& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

template <class Kind>
const ks_option* declared_option(const std::optional<Kind>& plugin, std::string_view key) {
    for (const ks_option* option : plugin ? plugin->options() : OptionList()) {
        if (key == option->key) {
            return option;
        }
    }
    return nullptr;
}

// A text may be a command or a password, and what an unknown option takes cannot be told.
bool is_harmless(const ks_option* option, const std::string& value) try {
    if (option == nullptr || option->type == KS_OPTION_TEXT || option->type == KS_OPTION_PATH) {
        return false;
    }
    checked_value(*option, value);
    return true;
} catch (const Error&) {
    return false;
}

class Adapter {
public:
    Adapter(const Registry& plugins, const Renamer& rename)
        : m_plugins(plugins), m_rename(rename) {}

    bool operator()(PreferenceFile::Values& settings) const {
        for (auto [key, value] : std::exchange(settings, {})) {
            std::string name = key;
            if (!value.empty() &&
                (is_among(carried_settings, name) || adapt_game_setting(name, value))) {
                settings[name] = std::move(value);
            }
        }
        return true;
    }

    // Lessons and puzzle ratings.
    template <class Progress> bool operator()(std::map<std::string, Progress>& by_game) const {
        for (auto& [game, progress] : std::exchange(by_game, {})) {
            by_game[m_rename(PluginKind::game, game)] = std::move(progress);
        }
        return true;
    }

    bool operator()(Record& record) const {
        if (record.ending && !becomes_result(record)) {
            throw bad_field("ending");
        }
        adapt_record(record);
        return true;
    }

    bool operator()(BackedResult& backed) const {
        Result& result = backed.result;
        check_columns(result);
        result.game = m_rename(PluginKind::game, result.game);
        result.ai = result.ai.empty() ? "" : m_rename(PluginKind::ai, result.ai);
        backed.record = read_record(result.record);
        if (adapt_record(backed.record)) {
            result.record = write_record(backed.record);
        }
        return true;
    }

    bool operator()(Attachment& attachment) const {
        const CarriedKind* kind = carried_kind(attachment.kind);
        if (kind == nullptr) {
            return false;
        }
        check_attachment(attachment);
        if (kind->scope != KindScope::none) {
            attachment.kind = with_game_renamed(attachment.kind);
        } else if (kind->what == Carried::import) {
            if (Record record = imported_record(attachment); adapt_record(record)) {
                attachment.data = import_data(first_document(attachment), record);
            }
        }
        return true;
    }

private:
    static void check_columns(const Result& result) {
        for (const std::string* text :
             {&result.game, &result.variant, &result.ai, &result.ai_version}) {
            check_store_key(*text);
        }
        for (const auto& [key, is_sound] :
             {std::pair("id", is_uuid(result.id)),
              {"seat", result.seat == 0 || result.seat == 1},
              {"verdict", result.verdict >= KS_WIN && result.verdict <= KS_LOSS},
              {"finished_at", result.finished_at >= 0},
              {"record", result.record.find('\0') == std::string::npos}}) {
            if (!is_sound) {
                throw bad_field(key);
            }
        }
    }

    // For a kind or a key whose second part is a game's id.
    [[nodiscard]] std::string with_game_renamed(std::string path) const {
        const std::size_t start = path.find('/') + 1;
        const std::string game = path.substr(start, path.find('/', start) - start);
        return path.replace(start, game.size(), m_rename(PluginKind::game, game));
    }

    // False if it is not carried.
    bool adapt_game_setting(std::string& key, std::string& value) const {
        if (!key.starts_with("game/") || std::ranges::count(key, '/') < 2) {
            return false;
        }
        key = with_game_renamed(key);
        const std::vector<std::string_view> parts = split(key, '/');
        const std::string_view group = parts[2];
        if (parts.size() == 3 && group == "analyst") {
            value = m_rename(PluginKind::ai, value);
            return true;
        }
        if (parts.size() != 4) {
            return parts.size() == 3 && group == "experience";
        }
        if (group == "option") {
            return is_harmless(declared_option(m_plugins.find_game(parts[1]), parts[3]), value);
        }
        if (group == "last" && (parts[3] == "opponent" || parts[3] == "rival")) {
            return adapt_ai_text(value);
        }
        return group == "draft" || (group == "last" && is_among(carried_last_choices, parts[3]));
    }

    void drop_unsafe_options(AiSpec& ai) const {
        std::erase_if(ai.options, [&](const auto& option) {
            return !is_harmless(declared_option(m_plugins.find_strategy(ai.id), option.first),
                                option.second);
        });
    }

    bool adapt_ai_text(std::string& text) const try {
        AiSpec ai = AiSpec::parse(text);
        ai.id = m_rename(PluginKind::ai, ai.id);
        drop_unsafe_options(ai);
        text = ai.text();
        return true;
    } catch (const InvalidInput&) {
        return false;
    }

    // A game that was exported and then imported has each AI's whole text for a name.
    void adapt_name(std::string& name) const {
        const std::size_t id_end = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-");
        if (id_end == 0 || id_end == std::string::npos || name[id_end] != ':' ||
            name.find('=') == std::string::npos) {
            return;
        }
        try {
            AiSpec ai = AiSpec::parse(name);
            const std::size_t count = ai.options.size();
            drop_unsafe_options(ai);
            name = ai.options.size() != count ? ai.text() : name;
        } catch (const InvalidInput&) {
            name.resize(id_end);
        }
    }

    // Whether that changed it.
    bool adapt_record(Record& record) const {
        const Record before = record;
        record.game = m_rename(PluginKind::game, record.game);
        record.sharing_period.clear();
        std::erase_if(record.options, [&](const auto& value) {
            const ks_option* option =
                declared_option(m_plugins.find_game(record.game), value.first);
            return option != nullptr && option->type == KS_OPTION_PATH;
        });
        for (Player& player : record.players) {
            adapt_name(player.name);
            if (player.ai) {
                player.ai->id = m_rename(PluginKind::ai, player.ai->id);
                drop_unsafe_options(*player.ai);
            }
        }
        return record != before;
    }

    const Registry& m_plugins;
    const Renamer& m_rename;
};

} // namespace

bool adapt(BackupEntry& entry, const Registry& plugins, const Renamer& rename) {
    return std::visit(Adapter(plugins, rename), entry);
}

} // namespace kansosen
