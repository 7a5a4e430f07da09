// The host's log, which is a file in its data folder.
#pragma once

#include "../abi/library.h"

#include <atomic>
#include <string>

namespace kansosen {

namespace detail {
inline std::atomic<const ks_host*> current_host{nullptr};
}

// Any thread.
inline void log(ks_log_level level, const char* message) noexcept {
    if (const ks_host* host = detail::current_host.load()) {
        host->log(host->context, level, message);
    }
}

inline void log(ks_log_level level, const std::string& message) noexcept {
    log(level, message.c_str());
}

} // namespace kansosen
