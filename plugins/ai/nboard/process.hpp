// A running program with pipes for its standard streams. Each system has its own implementation.
#pragma once

#include "nboard/launch.hpp"

#include <kansosen/sdk/text.hpp>

#include <chrono>
#include <memory>
#include <optional>

namespace kansosen::nboard {

// The program leads a process group, or a job, which is killed with this object or with this
// process.
class Process {
public:
    // Throws Error if it cannot be started.
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // Never blocks. False if the program has left too much unread.
    bool write(std::string_view text);

    // Appends a little of what it has written, waiting at most this long. False if there is none.
    bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait);

    // How it ended, such as "exited with status 1", once it has.
    [[nodiscard]] std::optional<Text> ending() const;

    // Windows only lowers its priority.
    void pause() const;
    void resume() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kansosen::nboard
