#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace kansosen {

// Milliseconds since any fixed moment. It never goes back.
using TimeSource = std::function<std::int64_t()>;

inline std::int64_t steady_ms() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

class Stopwatch {
public:
    explicit Stopwatch(TimeSource now) : m_now(std::move(now)) {}

    [[nodiscard]] bool is_running() const { return m_is_running; }

    // Gives how long it has run since the last call, and then runs on or stands still.
    std::int64_t lap(bool runs_on) {
        const std::int64_t now = m_now();
        const std::int64_t run = m_is_running ? now - m_last_lap : 0;
        m_last_lap = now;
        m_is_running = runs_on;
        return run;
    }

private:
    TimeSource m_now;
    std::int64_t m_last_lap = 0;
    bool m_is_running = false;
};

} // namespace kansosen
