// One user's data folder with the plugins it uses: what the app and the CLI start from.
#pragma once

#include "core/loading/plugin_manager.hpp"
#include "core/storage/results.hpp"

namespace kansosen {

// One thread only.
class Workspace {
public:
    Workspace(Path data_folder, Notify notify, Program program = Program::app);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace() = default;

    [[nodiscard]] const Path& data_folder() const { return m_data_folder; }
    [[nodiscard]] const Registry& plugins() const { return m_libraries.registry(); }
    [[nodiscard]] const Notify& notify() const { return m_notify; }
    PluginManager& libraries() { return m_libraries; }
    [[nodiscard]] const PluginManager& libraries() const { return m_libraries; }
    Preferences& preferences() { return m_preferences; }
    Results& results() { return m_results; }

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

    Path m_data_folder;
    Notify m_notify;
    Preferences m_preferences;
    Results m_results;
    PluginManager m_libraries;
};

} // namespace kansosen
