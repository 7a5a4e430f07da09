#include "stats_server/rate_limiter.hpp"

#include <arpa/inet.h>

namespace kansosen::server {
namespace {

// One subscriber has a whole /64 of IPv6.
std::string subscriber_of(const std::string& address) {
    in6_addr wide{};
    if (inet_pton(AF_INET6, address.c_str(), &wide) != 1 || IN6_IS_ADDR_V4MAPPED(&wide)) {
        return address.substr(0, INET6_ADDRSTRLEN);
    }
    return {wide.s6_addr, wide.s6_addr + 8};
}

} // namespace

bool RateLimiter::admits(const std::string& address) {
    if (m_per_second == 0) {
        return true;
    }
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(m_mutex);
    if (now >= m_next_sweep) {
        std::erase_if(m_paid_at, [&](const auto& entry) { return entry.second <= now; });
        m_next_sweep = now + burst;
    }
    Clock::time_point& paid_at = m_paid_at[subscriber_of(address)];
    const Clock::time_point later =
        std::max(paid_at, now) + Clock::duration(std::chrono::seconds(1)) / m_per_second;
    if (later > now + burst) {
        return false;
    }
    paid_at = later;
    return true;
}

} // namespace kansosen::server
