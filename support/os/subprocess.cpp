#include "os/subprocess.hpp"

#include <thread>

namespace kansosen {

// POSIX has no wait for a process that takes a time limit.
std::optional<Subprocess::Ending>
Subprocess::await_ending(std::chrono::milliseconds patience) const {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!ending() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return ending();
}

} // namespace kansosen
