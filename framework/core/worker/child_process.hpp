// A running kansosen-worker and the streams to it. Each system has its own implementation.
//
// The channel carries messages both ways. The worker's standard output and error are one stream,
// and a crash record comes back along another. However the host ends, the worker and all that it
// started are killed.
#pragma once

#include "core/base/paths.hpp"

#include <chrono>
#include <memory>

namespace kansosen {

// One thread at a time, except where a function says otherwise.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;

    struct Ending {
        int signal = 0; // Or 0 if it exited.
        std::int64_t status = 0;
        std::string crash_record{};
    };

    static Path program();
    static bool is_installed();

    // Throws std::system_error if the program cannot be started.
    ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // Any thread. False if the worker has gone, or takes nothing for this long.
    static constexpr std::chrono::seconds send_patience{5};
    bool send(std::string_view bytes);

    // Any thread. The first closes the channel's way out, and the second its way in too.
    void dismiss();
    void hang_up();

    // Waits for bytes on either stream and appends them. False once the channel has closed.
    bool read(std::string& messages, std::string& printed, Clock::time_point deadline);

    // Kills what still runs, and appends what was printed last.
    Ending finish(std::string& printed);

private:
    static int milliseconds_until(Clock::time_point deadline);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kansosen
