// A running program with pipes for its standard streams.
#pragma once

#include "nboard/launch.hpp"
#include "nboard/pipes.hpp"

#include <kansosen/sdk/text.hpp>

#include <chrono>
#include <optional>

namespace kansosen::nboard {

// The program leads a process group, or a job, which is killed with this object or with this
// process.
class Process {
public:
    // Throws Error if it cannot be started.
    explicit Process(const Launch& launch);

    // As in Pipes.
    bool write(std::string_view text) { return m_pipes.write(text); }
    bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
        return m_pipes.read(output, errors, wait);
    }

    // How it ended, such as "exited with status 1", once it has.
    [[nodiscard]] std::optional<Text> ending() const;

    // Windows only lowers its priority.
    void pause() const { m_program.pause(); }
    void resume() const { m_program.resume(); }

private:
    Pipes m_pipes;
    Subprocess m_program;
};

} // namespace kansosen::nboard
