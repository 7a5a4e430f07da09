// What the user has chosen among the plugins: their options, each game's analyst, and the store.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/record/record.hpp"
#include "core/storage/preferences.hpp"

namespace kansosen {

// The owner's thread only.
class PluginChoices {
public:
    PluginChoices(const Registry& plugins, Preferences& preferences)
        : m_plugins(plugins), m_preferences(preferences) {}

    [[nodiscard]] const Registry& plugins() const { return m_plugins; }

    // The values that the user has saved for a plugin's options, overridden by `given`. A saved
    // value that the plugin no longer takes is left out.
    [[nodiscard]] OptionValues options_for(const Plugin& plugin,
                                           const OptionValues& given = {}) const;
    void save_options(const Plugin& plugin, const OptionValues& values);

    // Best ranked first, without those that still lack a required option.
    [[nodiscard]] std::vector<Strategy> opponents_for(const Game& game) const;
    [[nodiscard]] std::vector<Strategy> analysts_for(const Game& game) const;

    // The user's choice, or else the best. Throws Error if no analyst plays the game.
    [[nodiscard]] Strategy analyst_for(const Game& game) const;
    void choose_analyst(const Game& game, const std::string& id); // Empty for the best.

    [[nodiscard]] std::string store_id() const;
    void choose_store(const std::string& id);

    // An AI ready to sit down, at its default level if none is given. Throws InvalidInput if it is
    // not installed or cannot play as asked.
    [[nodiscard]] Player ai_player(const Game& game, const AiSpec& spec) const;

private:
    [[nodiscard]] std::vector<Strategy> only_ready(std::vector<Strategy> strategies) const;

    const Registry& m_plugins;
    Preferences& m_preferences;
};

} // namespace kansosen
