// The host's end of one kansosen-worker. What the worker prints goes to the log.
#pragma once

#include "core/worker/child_process.hpp"
#include "core/worker/protocol.hpp"

#include <chrono>

namespace kansosen {

// False if the program is missing, as on Android, or KANSOSEN_WORKER is "off".
bool has_worker();

// How a worker ended, when it had not been told to.
struct WorkerDeath {
    Text words{};             // What follows a plugin's name: "crashed (…)".
    Path library{};           // The one that was running, if that is known.
    std::string last_lines{}; // Of what it printed, such as a failed assertion.
};

// One thread at a time, except where a function says otherwise.
class WorkerProcess {
public:
    using Clock = std::chrono::steady_clock;

    // Does not wait for the program to be ready. Throws Error if it cannot be started.
    WorkerProcess();
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    // Any thread. A worker that takes no message is given up, which receive() then finds.
    void send(const Message& message);

    // None at the deadline, or once the worker has gone. Log lines are dealt with here.
    // Throws GarbledMessage.
    std::optional<Message> receive(Clock::time_point deadline = Clock::time_point::max());

    // Throws Error if the program does not come up, which is then no plugin's fault.
    void await_ready();

    [[nodiscard]] bool has_gone() const { return m_has_gone; }

    // Any thread. The first asks the worker to leave, and the second makes receive() return.
    void dismiss();
    void hang_up();

    // Ends the worker if it still runs.
    WorkerDeath finish();

private:
    void log_whole_lines();
    void log_printed(std::string_view line);

    ChildProcess m_child;
    std::string m_received;
    bool m_has_gone = false;

    std::string m_unfinished_line;
    std::vector<std::string> m_last_lines;
    Clock::time_point m_log_period_start = Clock::now();
    int m_lines_in_period = 0;
};

} // namespace kansosen
