// The streams between the plugin and an engine. Each system has its own implementation.
#pragma once

#include "os/subprocess.hpp"

#include <string_view>

namespace kansosen::nboard {

class Pipes {
public:
    // Throws std::system_error if the system has no more to give.
    Pipes();
    Pipes(const Pipes&) = delete;
    Pipes& operator=(const Pipes&) = delete;
    Pipes(Pipes&&) = delete;
    Pipes& operator=(Pipes&&) = delete;
    ~Pipes();

    // The ends to start the program with, and what must follow once it has started.
    [[nodiscard]] std::vector<NativeStream> theirs() const;
    void hand_over_to(const Subprocess& program);

    // Never blocks. False if the program has left too much unread.
    bool write(std::string_view text);

    // Appends a little of what it has written, waiting at most this long. False if there is none.
    bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kansosen::nboard
