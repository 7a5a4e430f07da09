// One user's data folder with the plugins it uses: what the app and the CLI start from.
#pragma once

#include "core/history/game_keeper.hpp"
#include "core/loading/plugin_manager.hpp"

namespace kansosen {

// It belongs to the thread that made it, on which `notify` and every answer run.
class Workspace {
public:
    // With a dispatcher, files, the store and probes each get a thread, and no call waits for them.
    // What their work throws is then told to the user. Without one, all is done within each call.
    Workspace(Path data_folder, Notify notify, Program program = Program::app,
              const Dispatcher& to_owner = {});
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace(); // Waits for what is still to be written.

    [[nodiscard]] const Path& data_folder() const { return m_data_folder; }
    [[nodiscard]] const Notify& notify() const { return m_notify; } // Any thread may call it.
    WorkQueue& disk() { return m_disk; }
    Preferences& preferences() { return m_preferences; }

    PluginManager& libraries() { return m_libraries; }
    [[nodiscard]] const PluginManager& libraries() const { return m_libraries; }
    [[nodiscard]] const Registry& plugins() const { return m_libraries.registry(); }
    PluginChoices& choices() { return m_choices; }
    [[nodiscard]] const PluginChoices& choices() const { return m_choices; }

    StoreQueue& store() { return m_store; }
    GameKeeper& keeper() { return m_keeper; }

private:
    Path m_data_folder;
    std::shared_ptr<Notify> m_tell; // What is dispatched after its end is dropped.
    Dispatcher m_to_owner;
    Notify m_notify;
    WorkQueue m_disk;
    Preferences m_preferences;
    PluginManager m_libraries;
    PluginChoices m_choices;
    StoreQueue m_store;
    GameKeeper m_keeper;
};

} // namespace kansosen
