// The worker lives in a job, which the system kills when the host's handle to it closes. Orders are
// its standard input, and its last argument names the handles for answers and the crash record.
#include "core/worker/child_process.hpp"

#include "core/worker/crash_handlers.hpp"
#include "core/worker/windows/pipe.hpp"

#include <mutex>

namespace kansosen {
namespace {

std::string number_of(HANDLE handle) {
    return std::to_string(reinterpret_cast<std::uintptr_t>(handle));
}

// Keeps the child from inheriting the pipes of one that another thread is starting.
class InheritedHandles {
public:
    explicit InheritedHandles(std::vector<HANDLE> handles) : m_handles(std::move(handles)) {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_memory.resize(size);
        if (InitializeProcThreadAttributeList(list(), 1, 0, &size) == 0 ||
            UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      m_handles.data(), m_handles.size() * sizeof(HANDLE), nullptr,
                                      nullptr) == 0) {
            throw std::system_error(last_windows_error());
        }
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() { DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_memory.data());
    }

private:
    std::vector<HANDLE> m_handles;
    std::vector<char> m_memory;
};

} // namespace

struct ChildProcess::State {
    Pipe orders{Pipe::Way::to_child};
    Pipe answers{Pipe::Way::from_child};
    Pipe output{Pipe::Way::from_child};
    Pipe crash{Pipe::Way::from_child};
    Handle hung_up = required(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    Handle job = required(CreateJobObjectW(nullptr, nullptr));
    Handle process;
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
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(state.job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);

    InheritedHandles handles({state.orders.theirs(), state.answers.theirs(), state.output.theirs(),
                              state.crash.theirs()});
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = state.orders.theirs(),
                                         .hStdOutput = state.output.theirs(),
                                         .hStdError = state.output.theirs()},
                         .lpAttributeList = handles.list()};
    const std::string words = "kansosen-worker " KANSOSEN_VERSION " " +
                              number_of(state.answers.theirs()) + "," +
                              number_of(state.crash.theirs());
    std::wstring command(words.begin(), words.end());
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program().c_str(), command.data(), nullptr, nullptr, TRUE,
                       DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                       &start.StartupInfo, &started) == 0) {
        throw std::system_error(last_windows_error());
    }
    CloseHandle(started.hThread);
    state.process = Handle(started.hProcess);
    // In time: it runs no plugin before its first order, and ends if no order can come.
    if (AssignProcessToJobObject(state.job.get(), started.hProcess) == 0) {
        throw std::system_error(last_windows_error());
    }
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
    constexpr DWORD patience_ms = 2000;
    State& state = *m_state;
    // One that has closed the channel is on its way out, and its own status is the one to report.
    if (!state.answers.is_open()) {
        WaitForSingleObject(state.process.get(), patience_ms);
    }
    TerminateJobObject(state.job.get(), 1);
    WaitForSingleObject(state.process.get(), patience_ms);
    DWORD status = 0;
    GetExitCodeProcess(state.process.get(), &status);

    Ending ending{.signal = signal_for_exception(status), .status = status};
    // No more than a pipe holds.
    for (int blocks = 0; blocks < 8; ++blocks) {
        state.crash.read_into(ending.crash_record);
        state.output.read_into(printed);
    }
    return ending;
}

} // namespace kansosen
