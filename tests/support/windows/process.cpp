#include "support/process.hpp"

#include "core/base/windows/handle.hpp"
#include "nboard/windows/command_line.hpp"

namespace kansosen::test {
namespace {

std::wstring environment_with(const std::map<std::string, std::string>& changes) {
    std::wstring block;
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != 0; entry += std::wcslen(entry) + 1) {
        const std::wstring text = entry;
        if (!changes.contains(to_utf8(text.substr(0, text.find(L'='))))) {
            block += text + L'\0';
        }
    }
    FreeEnvironmentStringsW(ours);
    for (const auto& [name, value] : changes) {
        block += nboard::wide(name + "=" + value) + L'\0';
    }
    return block;
}

Handle open_stream(const Path& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                             OPEN_EXISTING, 0, nullptr));
}

Handle open_output(Output kind, const Path& file) {
    if (kind == Output::full_disk) {
        throw std::logic_error("Windows has no device that is always full");
    }
    if (kind == Output::captured) {
        return open_stream(file, GENERIC_WRITE);
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, &inherited, 0);
    CloseHandle(reading);
    return Handle(writing);
}

} // namespace

void Process::start(const Path& program, std::vector<std::string> arguments,
                    const ProcessSetup& setup) {
    const Handle input = open_stream(m_streams / "input", GENERIC_READ);
    const Handle output = open_output(setup.output, m_streams / "output");
    const Handle errors = open_stream(m_streams / "errors", GENERIC_WRITE);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = input.get(),
                       .hStdOutput = output.get(),
                       .hStdError = errors.get()};
    const Path file = std::filesystem::absolute(program).make_preferred();
    std::wstring command = nboard::command_line(to_utf8(file), arguments);
    std::wstring environment = environment_with(setup.environment);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(file.c_str(), command.data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS, environment.data(), nullptr,
                       &start, &started) == 0) {
        throw std::system_error(last_windows_error(), "Cannot run " + to_utf8(program));
    }
    CloseHandle(started.hThread);
    m_id = reinterpret_cast<std::intptr_t>(started.hProcess);
}

void Process::send(int signal) const {
    if (signal != 0) {
        TerminateProcess(reinterpret_cast<HANDLE>(m_id), 128 + signal);
    }
}

bool Process::has_ended(int& status) const {
    if (WaitForSingleObject(reinterpret_cast<HANDLE>(m_id), 0) != WAIT_OBJECT_0) {
        return false;
    }
    const Handle process(reinterpret_cast<HANDLE>(m_id));
    DWORD code = 0;
    GetExitCodeProcess(process.get(), &code);
    status = static_cast<int>(code);
    return true;
}

void Process::kill_and_wait() const {
    const Handle process(reinterpret_cast<HANDLE>(m_id));
    TerminateProcess(process.get(), 1);
    WaitForSingleObject(process.get(), INFINITE);
}

} // namespace kansosen::test
