// Starts a program and ends it. Each system has its own implementation.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kansosen {

#ifdef _WIN32
using NativeStream = void*;
#else
using NativeStream = int;
#endif

// Every text is UTF-8.
struct SubprocessSetup {
    std::string program{}; // A path. Nothing is searched for, and no shell reads the arguments.
    std::vector<std::string> arguments{};
    std::string folder{};                             // Empty for this process's own.
    std::map<std::string, std::string> environment{}; // On top of this process's.

    // Standard input, output and error, and then any others. They stay the caller's to close. The
    // program finds the others from descriptor 3 on, or on Windows under the same handles. It
    // inherits no more than these on Windows, on macOS and with glibc 2.34 or later, and elsewhere
    // also whatever is not marked close-on-exec.
    std::vector<NativeStream> streams{};

    // A process group, or a job, so that what the program starts is killed with it. Windows also
    // kills a job when this process ends.
    bool leads_group = true;

    // For Windows, where a program without one would open a window for each program that it starts.
    bool has_hidden_console = false;
};

// One thread at a time.
class Subprocess {
public:
    struct Ending {
        int signal = 0; // Or 0 if it exited, and always on Windows.
        std::int64_t status = 0;
        bool is_known = true; // A process that ignores SIGCHLD is not told how its children ended.
    };

    // Throws std::system_error if the program cannot be started.
    explicit Subprocess(const SubprocessSetup& setup);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    Subprocess(Subprocess&&) = delete;
    Subprocess& operator=(Subprocess&&) = delete;
    ~Subprocess(); // Kills it.

    // The system's number for the process, and for its group.
    [[nodiscard]] std::int64_t id() const;

    // Empty while the program runs. The second waits at most this long for it to end.
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] std::optional<Ending> await_ending(std::chrono::milliseconds patience) const;

    // Kills the program and its group, and waits for it. One that had ended keeps its own ending.
    Ending kill();

    // To the program alone. Windows ends it instead, with the status 128 + `signal`.
    void send(int signal) const;

    // Stops and continues the group. Windows only lowers the program's priority.
    void pause() const;
    void resume() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kansosen
