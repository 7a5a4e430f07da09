// Lines to and from an engine, within limits of time and size.
#pragma once

#include "nboard/process.hpp"

#include <kansosen/sdk/strategy.hpp>

#include <deque>

namespace kansosen::nboard {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::milliseconds;

// Thrown out of any wait once the host has asked to stop.
struct Stopped {};

// Safe to quote: one short line of valid UTF-8.
std::string quotable(std::string_view said);

class Dialogue {
public:
    explicit Dialogue(const Launch& launch) : m_name(launch.name()), m_process(launch) {}

    [[nodiscard]] const Process& process() const { return m_process; }

    void send(const std::string& line);

    // The next line, or none at the deadline. Throws Stopped, unless `host` is null, and Error if
    // the engine has ended or says too much.
    std::optional<std::string> next_line(Clock::time_point deadline, const SearchHost* host);

    // These name the engine and add what it said last.
    [[nodiscard]] Error fault(const Text& what) const;
    [[nodiscard]] Error silence(const std::string& command, Duration waited) const;

private:
    bool receive(Duration wait);
    void remember(std::string_view line);

    std::string m_name;
    Process m_process;
    std::string m_output; // Read, but not yet taken as lines.
    std::string m_errors;
    std::size_t m_bytes_since_command = 0;
    std::deque<std::string> m_last_lines;
};

} // namespace kansosen::nboard
