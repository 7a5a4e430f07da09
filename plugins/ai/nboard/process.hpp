// A running program with pipes for its standard streams. All of the plugin's system calls are here.
#pragma once

#include "nboard/launch.hpp"

#include <kansosen/sdk/text.hpp>

#include <chrono>
#include <optional>

namespace kansosen::nboard {

// The program leads a process group, which is killed with this object or with this process.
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

    void pause() const;
    void resume() const;

private:
    struct Descriptor {
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor() { close(); }
        void close();

        int number = -1;
    };

    struct Pipe {
        Pipe();

        Descriptor reading;
        Descriptor writing;
    };

    Pipe m_input; // Both ends stay open here, so writing can never raise SIGPIPE.
    Pipe m_output;
    Pipe m_errors;
    Pipe m_lifeline; // Never written to. Closing it kills the group.
    int m_id = 0;
};

} // namespace kansosen::nboard
