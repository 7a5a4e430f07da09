// The worker lives in a job, which the system kills when the host's handle to it closes. Orders are
// its standard input, and its last argument names the handles for answers and the crash record.
#include "core/worker/child_process.hpp"

#include "core/worker/crash_handlers.hpp"
#include "core/worker/windows/pipe.hpp"
#include "os/subprocess.hpp"

#include <mutex>

namespace kansosen {
namespace {

std::string number_of(HANDLE handle) {
    return std::to_string(reinterpret_cast<std::uintptr_t>(handle));
}

} // namespace

struct ChildProcess::State {
    Pipe orders{Pipe::Way::to_child};
    Pipe answers{Pipe::Way::from_child};
    Pipe output{Pipe::Way::from_child};
    Pipe crash{Pipe::Way::from_child};
    Handle hung_up = required(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::optional<Subprocess> process;
    std::mutex sending;
};

Path ChildProcess::program() {
    return program_folder() / "kansosen-worker.exe";
}

bool ChildProcess::is_installed() {
    std::error_code absent;
    return std::filesystem::is_regular_file(program(), absent);
}

ChildProcess::ChildProcess() : m_state(std::make_unique<State>()) {
    State& state = *m_state;
    state.process.emplace(SubprocessSetup{
        .program = to_utf8(program()),
        .arguments = {KANSOSEN_VERSION,
                      number_of(state.answers.theirs()) + "," + number_of(state.crash.theirs())},
        .streams = {state.orders.theirs(), state.output.theirs(), state.output.theirs(),
                    state.answers.theirs(), state.crash.theirs()}});
    for (Pipe* pipe : {&state.orders, &state.answers, &state.output, &state.crash}) {
        pipe->close_theirs();
    }
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::send(std::string_view bytes) {
    const std::scoped_lock lock(m_state->sending);
    return m_state->orders.write(bytes, milliseconds_until(Clock::now() + send_patience));
}

void ChildProcess::dismiss() {
    const std::scoped_lock lock(m_state->sending);
    m_state->orders.close();
}

void ChildProcess::hang_up() {
    SetEvent(m_state->hung_up.get());
}

bool ChildProcess::read(std::string& messages, std::string& printed, Clock::time_point deadline) {
    State& state = *m_state;
    const auto take = [&] {
        const bool has_printed = state.output.read_into(printed);
        return state.answers.read_into(messages) || has_printed;
    };
    if (!take() && state.answers.is_open()) {
        const std::array events{state.hung_up.get(), state.answers.event(), state.output.event()};
        WaitForMultipleObjects(events.size(), events.data(), FALSE, milliseconds_until(deadline));
        take();
    }
    return state.answers.is_open() && WaitForSingleObject(state.hung_up.get(), 0) != WAIT_OBJECT_0;
}

ChildProcess::Ending ChildProcess::finish(std::string& printed) {
    State& state = *m_state;
    // One that has closed the channel is on its way out, and its own status is the one to report.
    if (!state.answers.is_open()) {
        static_cast<void>(state.process->await_ending(std::chrono::seconds(2)));
    }
    const auto status = static_cast<DWORD>(state.process->kill().status);

    Ending ending{.signal = signal_for_exception(status), .status = status};
    // No more than a pipe holds.
    for (int blocks = 0; blocks < 8; ++blocks) {
        state.crash.read_into(ending.crash_record);
        state.output.read_into(printed);
    }
    return ending;
}

} // namespace kansosen
