// Tries libraries in the worker, so that one which crashes or hangs on loading harms nobody.
#pragma once

#include "core/loading/library_file.hpp"
#include "core/plugins/library_description.hpp"

#include <chrono>
#include <map>

namespace kansosen {

enum class Finding {
    untried, // It is bundled, or its headers are sound and there is no worker to say more.
    loads,
    refused,
    dangerous // It crashed or hung.
};

struct ProbeVerdict {
    FileStamp stamp{}; // From before the probe.
    Finding finding = Finding::untried;
    std::string error{};
    LibraryDescription description{};
    bool was_told = false; // That it cannot be used, to the user.

    bool operator==(const ProbeVerdict&) const = default;
};

using Verdicts = std::map<Path, ProbeVerdict>;

// How long loading a library may take: KANSOSEN_LOAD_LIMIT_MS, or five seconds.
std::chrono::milliseconds load_time_limit();

// Any thread. They share one worker until it dies.
Verdicts probe_libraries(const std::vector<Path>& paths);

} // namespace kansosen
