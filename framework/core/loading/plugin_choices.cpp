#include "core/loading/plugin_choices.hpp"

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

OptionValues PluginChoices::options_for(const Plugin& plugin, const OptionValues& given) const {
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

void PluginChoices::save_options(const Plugin& plugin, const OptionValues& values) {
    Preferences::Values changes;
    for (const auto& [key, value] : checked_values(plugin.options(), values)) {
        changes[option_prefix(plugin) + key] = value;
    }
    m_preferences.set(changes);
}

std::vector<Strategy> PluginChoices::only_ready(std::vector<Strategy> strategies) const {
    std::erase_if(strategies, [this](const Strategy& strategy) {
        const OptionValues values = completed_values(strategy.options(), options_for(strategy));
        return std::ranges::any_of(strategy.options(), [&](const ks_option* option) {
            return (option->flags & KS_OPTION_REQUIRED) != 0 && values.at(option->key).empty();
        });
    });
    return strategies;
}

std::vector<Strategy> PluginChoices::opponents_for(const Game& game) const {
    return only_ready(plugins().opponents_for(game));
}

std::vector<Strategy> PluginChoices::analysts_for(const Game& game) const {
    return only_ready(plugins().analysts_for(game));
}

Strategy PluginChoices::analyst_for(const Game& game) const {
    const std::vector<Strategy> analysts = analysts_for(game);
    if (analysts.empty()) {
        throw Error(Text("No installed AI can analyse {1}", game.name()));
    }
    const auto chosen =
        std::ranges::find(analysts, m_preferences.get(analyst_key(game)), &Strategy::id);
    return chosen != analysts.end() ? *chosen : analysts.front();
}

void PluginChoices::choose_analyst(const Game& game, const std::string& id) {
    m_preferences.set(analyst_key(game), id);
}

std::string PluginChoices::store_id() const {
    return m_preferences.get("stats-store", "sqlite");
}

void PluginChoices::choose_store(const std::string& id) {
    m_preferences.set("stats-store", id);
}

Player PluginChoices::ai_player(const Game& game, const AiSpec& spec) const {
    const Strategy strategy = plugins().strategy(spec.id);
    AiSpec seated = spec.for_play(strategy, game);
    seated.options = checked_values(strategy.options(), spec.options);
    Request hardest = seated.request();
    hardest.level += seated.tenths != 0 ? 1 : 0;
    check_request(strategy, game, hardest);
    return {.ai = std::move(seated), .ai_version = strategy.library().version()};
}

} // namespace kansosen
