// Standard input, read on a thread of its own so that a command can interrupt a search.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace kansosen::cli {

class Inbox {
public:
    static constexpr std::size_t max_line_bytes = 64U << 10U;

    // `is_abandoned` is called on the reading thread, and says that nobody reads the answers.
    explicit Inbox(std::function<bool()> is_abandoned);
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;
    ~Inbox();

    // Waits for a line. None after the last one, which "quit" or the end of input follows. A line
    // that is too long is cut a byte beyond the limit.
    std::optional<std::string> next();

    // Any thread. True while a ping waits, and for good soon after "quit" or once abandoned.
    [[nodiscard]] bool is_urgent() const { return m_waiting_pings > 0 || m_is_overdue; }

private:
    void read_lines();
    bool add(std::string line);
    bool rest_until(const std::function<bool()>& is_done);

    std::function<bool()> m_is_abandoned;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::string> m_lines;
    bool m_has_ended = false;
    std::optional<std::chrono::steady_clock::time_point> m_last_call; // The reading thread's.
    std::atomic<int> m_waiting_pings = 0;
    std::atomic<bool> m_is_overdue = false;
    std::atomic<bool> m_is_closing = false;
    std::thread m_reader;
};

} // namespace kansosen::cli
