// The program's standard streams: results on one, messages and progress on the other.
#pragma once

#include <kansosen/sdk/text.hpp>

#include <chrono>
#include <cstdio>
#include <optional>
#include <system_error>

namespace kansosen::cli {

// Not an Error, so that code which goes on after bad input stops for this.
class OutputLost : public std::system_error {
public:
    using std::system_error::system_error;

    // The reader has had enough, as `head` does, and needs no message.
    [[nodiscard]] bool is_closed_pipe() const { return code() == std::errc::broken_pipe; }
};

// One for the process, and one thread at a time. It takes standard output for itself: whatever a
// plugin prints goes to standard error, where it cannot spoil a script's input.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    // A line of the result. Throws OutputLost.
    void print(const Text& line);

    // Any thread. Whether the reader of the result has gone, where the system can tell.
    [[nodiscard]] bool is_output_closed() const;

    // The next line of standard input, or none at its end. Throws OutputLost.
    std::optional<std::string> ask(const Text& prompt);

    void tell(const Text& message);

    // As tell(), and the program will end with status 1.
    void fail(const Text& message);
    void fail() { m_has_failed = true; }
    [[nodiscard]] bool has_failed() const { return m_has_failed; }

    // Shown on a terminal only, a few times a second, until anything else is written.
    void show_progress(const Text& status);

private:
    void write(const std::string& text);
    void clear_progress();

    std::FILE* m_output = nullptr;
    bool m_has_failed = false;
    bool m_can_show_progress = false;
    bool m_is_showing_progress = false;
    std::chrono::steady_clock::time_point m_last_progress = std::chrono::steady_clock::now();
};

} // namespace kansosen::cli
