#pragma once

#include "core/base/language.hpp"
#include "core/history/game_keeper.hpp"
#include "core/search/search_service.hpp"

namespace kansosen::gui {

// The parts of core that the controllers share. UI thread only.
struct Services {
    Services(const Path& dataFolder, const Notify& notify, const Dispatcher& dispatcher)
        : workspace(dataFolder, notify), keeper(workspace),
          searches(make_default_runner(), dispatcher, workspace.notify()) {}

    // No exception may reach Qt, so every call from QML or a timer goes through here. Tells the
    // user of a failure, and answers whether there was none.
    template <class Work> bool attempt(Work work) const {
        try {
            work();
            return true;
        } catch (const std::exception& failure) {
            workspace.notify()(message_of(failure));
            return false;
        }
    }

    Workspace workspace;
    GameKeeper keeper;
    SearchService searches;
};

} // namespace kansosen::gui
