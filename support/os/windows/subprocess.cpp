#include "os/subprocess.hpp"

#include "os/windows/handle.hpp"

#include <algorithm>
#include <cwchar>
#include <filesystem>

namespace kansosen {
namespace {

std::wstring wide(const std::string& utf8) {
    return std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).wstring();
}

// Windows hands a program one line, which the program's C library splits into arguments.
// Backslashes are special only before a quotation mark. Quotes also keep * and ? from expanding.
std::wstring command_line(const std::string& program, const std::vector<std::string>& arguments) {
    std::string line = '"' + program + '"';
    for (const std::string& argument : arguments) {
        line += " \"";
        std::size_t backslashes = 0;
        for (const char letter : argument) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return wide(line);
}

// Windows would hand it to the shell, which reads arguments by other rules.
bool is_batch_file(std::string name) {
    name.erase(name.find_last_not_of(". ") + 1);
    const std::string ending = name.substr(name.size() - std::min<std::size_t>(name.size(), 4));
    return lstrcmpiA(ending.c_str(), ".bat") == 0 || lstrcmpiA(ending.c_str(), ".cmd") == 0;
}

std::wstring environment_with(const std::map<std::string, std::string>& changes) {
    std::wstring block;
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != 0; entry += std::wcslen(entry) + 1) {
        const std::wstring text = entry;
        const auto is_replaced_by = [&](const auto& change) {
            return text.starts_with(wide(change.first + "="));
        };
        if (std::ranges::none_of(changes, is_replaced_by)) {
            block += text + L'\0';
        }
    }
    FreeEnvironmentStringsW(ours);
    for (const auto& [name, value] : changes) {
        block += wide(name) + L'=' + wide(value) + L'\0';
    }
    return block;
}

// Keeps the child from inheriting the pipes of one that another thread is starting.
class InheritedHandles {
public:
    explicit InheritedHandles(std::vector<HANDLE> handles) : m_handles(std::move(handles)) {
        // Windows refuses a list that has a handle twice.
        std::ranges::sort(m_handles);
        m_handles.erase(std::unique(m_handles.begin(), m_handles.end()), m_handles.end());
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        m_memory.resize(size);
        mark(HANDLE_FLAG_INHERIT);
        if (InitializeProcThreadAttributeList(list(), 1, 0, &size) == 0 ||
            UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      m_handles.data(), m_handles.size() * sizeof(HANDLE), nullptr,
                                      nullptr) == 0) {
            throw std::system_error(last_windows_error());
        }
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() {
        DeleteProcThreadAttributeList(list());
        mark(0);
    }

    LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_memory.data());
    }

private:
    void mark(DWORD flag) const {
        for (HANDLE handle : m_handles) {
            SetHandleInformation(handle, HANDLE_FLAG_INHERIT, flag);
        }
    }

    std::vector<HANDLE> m_handles;
    std::vector<char> m_memory;
};

// The system kills all that is in it when its handle closes, as it does however this process ends.
Handle new_job() {
    Handle job = required(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

// Suspended, so that it can start nothing before it is in its job.
PROCESS_INFORMATION start_suspended(const SubprocessSetup& setup) {
    if (is_batch_file(setup.program)) {
        throw std::system_error(ERROR_BAD_EXE_FORMAT, std::system_category());
    }
    const std::wstring program = wide(setup.program);
    const std::wstring folder = wide(setup.folder);
    std::wstring command = command_line(setup.program, setup.arguments);
    std::wstring environment = environment_with(setup.environment);
    InheritedHandles handles(setup.streams);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = setup.streams.at(0),
                                         .hStdOutput = setup.streams.at(1),
                                         .hStdError = setup.streams.at(2)},
                         .lpAttributeList = handles.list()};
    const DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                        EXTENDED_STARTUPINFO_PRESENT |
                        (setup.has_hidden_console ? CREATE_NO_WINDOW : DETACHED_PROCESS);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, flags,
                       setup.environment.empty() ? nullptr : environment.data(),
                       folder.empty() ? nullptr : folder.c_str(), &start.StartupInfo,
                       &started) == 0) {
        throw std::system_error(last_windows_error());
    }
    return started;
}

} // namespace

struct Subprocess::State {
    Handle job; // Null unless it leads a group.
    Handle process;
};

Subprocess::Subprocess(const SubprocessSetup& setup) : m_state(std::make_unique<State>()) {
    if (setup.leads_group) {
        m_state->job = new_job();
    }
    const PROCESS_INFORMATION started = start_suspended(setup);
    m_state->process.reset(started.hProcess);
    const Handle thread(started.hThread);
    if (m_state->job && AssignProcessToJobObject(m_state->job.get(), started.hProcess) == 0) {
        const std::error_code failure = last_windows_error();
        TerminateProcess(started.hProcess, 1);
        throw std::system_error(failure);
    }
    ResumeThread(thread.get());
}

Subprocess::~Subprocess() {
    kill();
}

std::int64_t Subprocess::id() const {
    return GetProcessId(m_state->process.get());
}

std::optional<Subprocess::Ending> Subprocess::ending() const {
    if (WaitForSingleObject(m_state->process.get(), 0) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    DWORD status = 0;
    GetExitCodeProcess(m_state->process.get(), &status);
    return Ending{.status = status};
}

Subprocess::Ending Subprocess::kill() {
    constexpr DWORD patience_ms = 2000;
    if (m_state->job) {
        TerminateJobObject(m_state->job.get(), 1);
    } else {
        TerminateProcess(m_state->process.get(), 1);
    }
    WaitForSingleObject(m_state->process.get(), patience_ms);
    return ending().value_or(Ending{.status = 1});
}

void Subprocess::send(int signal) const {
    constexpr int status_of_no_signal = 128;
    TerminateProcess(m_state->process.get(), status_of_no_signal + signal);
}

void Subprocess::pause() const {
    SetPriorityClass(m_state->process.get(), IDLE_PRIORITY_CLASS);
}

void Subprocess::resume() const {
    SetPriorityClass(m_state->process.get(), NORMAL_PRIORITY_CLASS);
}

} // namespace kansosen
