// Limits how often each address may ask.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace kansosen::server {

// Any thread.
class RateLimiter {
public:
    // An address that has been quiet may spend this many seconds' requests at once.
    static constexpr std::chrono::seconds burst{10};

    // 0 for no limit.
    explicit RateLimiter(unsigned per_second) : m_per_second(per_second) {}

    bool admits(const std::string& address);

private:
    using Clock = std::chrono::steady_clock;

    unsigned m_per_second;
    std::mutex m_mutex;
    // When each address will have paid for its requests so far.
    std::unordered_map<std::string, Clock::time_point> m_paid_at;
    Clock::time_point m_next_sweep;
};

} // namespace kansosen::server
