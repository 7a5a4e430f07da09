#include "nboard/process.hpp"

#include "nboard/windows/command_line.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>
#include <array>
#include <system_error>

#include <windows.h>

namespace kansosen::nboard {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

struct Pipe {
    Pipe() {
        constexpr DWORD capacity = 65536;
        std::array<HANDLE, 2> ends{};
        if (CreatePipe(&ends[0], &ends[1], nullptr, capacity) == 0) {
            throw Error("Too many files are open to start an engine", KS_UNAVAILABLE);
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

namespace {

// Gives 0 or an error number. The program inherits nothing else, and starts suspended.
DWORD spawn(const Launch& launch, std::array<HANDLE, 3> streams, PROCESS_INFORMATION& started) {
    for (HANDLE stream : streams) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    std::wstring command = command_line(launch.program, launch.arguments);
    const std::wstring program = wide(launch.program);
    const std::wstring folder = wide(launch.folder);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> memory(size);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList =
                             reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams.data(), sizeof streams, nullptr, nullptr);
    const BOOL has_started =
        CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       folder.empty() ? nullptr : folder.c_str(), &start.StartupInfo, &started);
    const DWORD failure = has_started != 0 ? 0 : GetLastError();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    return failure;
}

// Windows would hand it to the shell, which reads arguments by other rules.
bool is_batch_file(std::string name) {
    name.erase(name.find_last_not_of(". ") + 1);
    const std::string ending = name.substr(name.size() - std::min<std::size_t>(name.size(), 4));
    return lstrcmpiA(ending.c_str(), ".bat") == 0 || lstrcmpiA(ending.c_str(), ".cmd") == 0;
}

} // namespace

struct Process::State {
    Pipe input; // Both ends stay open here, so a write to a program that has ended does not fail.
    Pipe output;
    Pipe errors;
    Handle job{CreateJobObjectW(nullptr, nullptr)}; // Closing it kills all that is in it.
    Handle process;
};

Process::Process(const Launch& launch) : m_state(std::make_unique<State>()) {
    State& state = *m_state;
    PROCESS_INFORMATION started{};
    if (const DWORD failure = is_batch_file(launch.program)
                                  ? ERROR_BAD_EXE_FORMAT
                                  : spawn(launch,
                                          {state.input.reading.get(), state.output.writing.get(),
                                           state.errors.writing.get()},
                                          started);
        failure != 0) {
        throw Error(Text("Cannot start {1}: {2}", launch.program,
                         std::system_category().message(static_cast<int>(failure))),
                    KS_UNAVAILABLE);
    }
    state.process.reset(started.hProcess);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(state.job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    AssignProcessToJobObject(state.job.get(), started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);

    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(state.input.writing.get(), &mode, nullptr, nullptr);
    SetHandleInformation(state.input.reading.get(), HANDLE_FLAG_INHERIT, 0);
    state.output.writing.reset();
    state.errors.writing.reset();
}

Process::~Process() {
    constexpr DWORD patience_ms = 2000;
    TerminateProcess(m_state->process.get(), 1);
    WaitForSingleObject(m_state->process.get(), patience_ms);
}

bool Process::write(std::string_view text) {
    DWORD size = 0;
    return WriteFile(m_state->input.writing.get(), text.data(), static_cast<DWORD>(text.size()),
                     &size, nullptr) != 0 &&
           size == text.size();
}

// These pipes cannot be waited for, and callers wait only for a few milliseconds.
bool Process::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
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

std::optional<Text> Process::ending() const {
    DWORD status = 0;
    if (WaitForSingleObject(m_state->process.get(), 0) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    GetExitCodeProcess(m_state->process.get(), &status);
    return Text("exited with status {1}", std::int64_t{status});
}

void Process::pause() const {
    SetPriorityClass(m_state->process.get(), IDLE_PRIORITY_CLASS);
}

void Process::resume() const {
    SetPriorityClass(m_state->process.get(), NORMAL_PRIORITY_CLASS);
}

} // namespace kansosen::nboard
