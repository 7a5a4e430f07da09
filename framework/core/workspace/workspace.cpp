#include "core/workspace/workspace.hpp"

#include "core/base/logging.hpp"
#include "core/plugins/searcher.hpp"

namespace kansosen {
namespace {

std::string option_prefix(const Plugin& plugin) {
    return std::string(kind_name(plugin.kind())) + "/" + plugin.id() + "/option/";
}

std::string analyst_key(const Game& game) {
    return "game/" + game.id() + "/analyst";
}

} // namespace

Workspace::Workspace(Path data_folder, Notify notify, Program program)
    : m_data_folder(std::move(data_folder)),
      m_notify([tell = std::move(notify)](const std::string& message) {
          write_log(KS_LOG_WARNING, message);
          tell(message);
      }),
      m_preferences(m_data_folder / "preferences.json", m_notify),
      m_results(
          [this](std::uint32_t flags) {
              const Store store = plugins().store(store_id());
              return StoreConnection(store, m_data_folder, options_for(store), flags);
          },
          m_notify),
      m_libraries(m_data_folder, m_preferences, m_notify, program, [this] { m_results.close(); }) {}

OptionValues Workspace::options_for(const Plugin& plugin, const OptionValues& given) const {
    OptionValues values = checked_values(plugin.options(), given);
    for (const auto& saved : m_preferences.under(option_prefix(plugin))) {
        try {
            values.merge(checked_values(plugin.options(), {saved}));
        } catch (const Error& failure) {
            write_log(KS_LOG_INFO, plugin.id() + " ignores a saved value. " + failure.what());
        }
    }
    return values;
}

void Workspace::save_options(const Plugin& plugin, const OptionValues& values) {
    Preferences::Values changes;
    for (const auto& [key, value] : checked_values(plugin.options(), values)) {
        changes[option_prefix(plugin) + key] = value;
    }
    m_preferences.set(changes);
    if (plugin.kind() == PluginKind::store) {
        m_results.close();
    }
}

std::vector<Strategy> Workspace::only_ready(std::vector<Strategy> strategies) const {
    std::erase_if(strategies, [this](const Strategy& strategy) {
        const OptionValues values = completed_values(strategy.options(), options_for(strategy));
        return std::ranges::any_of(strategy.options(), [&](const ks_option* option) {
            return (option->flags & KS_OPTION_REQUIRED) != 0 && values.at(option->key).empty();
        });
    });
    return strategies;
}

std::vector<Strategy> Workspace::opponents_for(const Game& game) const {
    return only_ready(plugins().opponents_for(game));
}

std::vector<Strategy> Workspace::analysts_for(const Game& game) const {
    return only_ready(plugins().analysts_for(game));
}

Strategy Workspace::analyst_for(const Game& game) const {
    const std::vector<Strategy> analysts = analysts_for(game);
    if (analysts.empty()) {
        throw Error(Text("No installed AI can analyse {1}", game.name()));
    }
    const auto chosen =
        std::ranges::find(analysts, m_preferences.get(analyst_key(game)), &Strategy::id);
    return chosen != analysts.end() ? *chosen : analysts.front();
}

void Workspace::choose_analyst(const Game& game, const std::string& id) {
    m_preferences.set(analyst_key(game), id);
}

std::string Workspace::store_id() const {
    return m_preferences.get("stats-store", "sqlite");
}

void Workspace::choose_store(const std::string& id) {
    m_preferences.set("stats-store", id);
    m_results.close();
}

Player Workspace::ai_player(const Game& game, const AiSpec& spec) const {
    const Strategy strategy = plugins().strategy(spec.id);
    AiSpec seated = spec.for_play(strategy, game);
    seated.options = checked_values(strategy.options(), spec.options);
    check_request(strategy, game, seated.request());
    return {.ai = std::move(seated), .ai_version = strategy.library().version()};
}

} // namespace kansosen
