// Runs a program, as a script would.
#pragma once

#include "os/subprocess.hpp"
#include "support/fixtures.hpp"

#include <chrono>
#include <map>

namespace kansosen::test {

enum class Output { captured, full_disk, closed_pipe };

struct ProcessSetup {
    std::string input{};
    std::map<std::string, std::string> environment{}; // On top of this process's.
    Output output = Output::captured;
    std::chrono::seconds patience{is_under_qemu ? 900 : 60};
};

struct ProcessResult {
    int status = 0; // 128 and the signal's number if one ended it.
    std::string output{};
    std::string errors{};
};

// Anything throws if the program cannot be started, or takes too long. It is killed with this
// object.
class Process {
public:
    Process(const Path& program, std::vector<std::string> arguments,
            const ProcessSetup& setup = {});

    // What it has written to standard error so far.
    [[nodiscard]] std::string errors() const;
    void await_message(const std::string& text) const;

    // Sends the signal, unless that is 0, and waits for the end.
    ProcessResult finish(int signal = 0);

private:
    // Each system's own. Opens the streams for as long as starting takes.
    void start(SubprocessSetup setup, Output kind);

    TemporaryFolder m_streams;
    std::chrono::seconds m_patience;
    std::optional<Subprocess> m_program;
};

ProcessResult run_process(const Path& program, std::vector<std::string> arguments,
                          const ProcessSetup& setup = {});

} // namespace kansosen::test
