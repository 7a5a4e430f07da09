#pragma once

#include "core/base/event_queue.hpp"
#include "core/base/paths.hpp"

namespace kansosen {

enum class FileState {
    absent, // Perhaps because it was damaged, and has been set aside.
    read,
    untouchable // There, but unreadable or from a newer release: it must not be replaced.
};

// Passes one of the data folder's files to `parse`, which throws Error if it cannot use it. Tells
// the user of any problem.
FileState read_stored_file(const Path& path, const std::function<void(const std::string&)>& parse,
                           const Notify& notify);

} // namespace kansosen
