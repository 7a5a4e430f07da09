#include "nboard/pipes.hpp"

#include "os/windows/handle.hpp"

#include <array>

namespace kansosen::nboard {

struct Pipe {
    Pipe() {
        constexpr DWORD capacity = 65536;
        std::array<HANDLE, 2> ends{};
        if (CreatePipe(&ends[0], &ends[1], nullptr, capacity) == 0) {
            throw std::system_error(last_windows_error());
        }
        reading.reset(ends[0]);
        writing.reset(ends[1]);
    }

    // Never waits. False if there is nothing new.
    bool read_into(std::string& text) {
        std::array<char, 4096> bytes{};
        DWORD size = 0;
        if (!reading) {
            return false;
        }
        if (PeekNamedPipe(reading.get(), nullptr, 0, nullptr, &size, nullptr) == 0) {
            text += '\n'; // Ends a last line that has no end.
            reading.reset();
            return true;
        }
        if (size == 0 || ReadFile(reading.get(), bytes.data(), bytes.size(), &size, nullptr) == 0) {
            return false;
        }
        text.append(bytes.data(), size);
        return true;
    }

    Handle reading;
    Handle writing;
};

struct Pipes::State {
    Pipe input; // Both ends stay open here, so a write to a program that has ended does not fail.
    Pipe output;
    Pipe errors;
};

Pipes::Pipes() : m_state(std::make_unique<State>()) {}

Pipes::~Pipes() = default;

std::vector<NativeStream> Pipes::theirs() const {
    return {m_state->input.reading.get(), m_state->output.writing.get(),
            m_state->errors.writing.get()};
}

void Pipes::hand_over_to(const Subprocess& /*program*/) {
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(m_state->input.writing.get(), &mode, nullptr, nullptr);
    m_state->output.writing.reset();
    m_state->errors.writing.reset();
}

bool Pipes::write(std::string_view text) {
    DWORD size = 0;
    return WriteFile(m_state->input.writing.get(), text.data(), static_cast<DWORD>(text.size()),
                     &size, nullptr) != 0 &&
           size == text.size();
}

// These pipes cannot be waited for, and callers wait only for a few milliseconds.
bool Pipes::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
    for (const auto deadline = std::chrono::steady_clock::now() + wait;; Sleep(1)) {
        const bool has_output = m_state->output.read_into(output);
        if (m_state->errors.read_into(errors) || has_output) {
            return true;
        }
        if (std::chrono::steady_clock::now() >= deadline) {
            return false;
        }
    }
}

} // namespace kansosen::nboard
