#pragma once

#include "core/base/language.hpp"
#include "core/learn/ratings.hpp"
#include "core/search/search_service.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen::gui {

// The parts of core that the controllers share. UI thread only.
struct Services {
    Services(const Path& dataFolder, const Notify& notify, const Dispatcher& dispatcher)
        : workspace(dataFolder, notify, Program::app, dispatcher),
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
    SearchService searches;
    Ratings ratings{workspace};
    // For what the next page needs from the disk or the store. Going anywhere else drops it, so
    // that a late answer never takes the player away from what they are doing.
    Recipient opening;
};

} // namespace kansosen::gui
