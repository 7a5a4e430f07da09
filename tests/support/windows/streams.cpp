#include "support/process.hpp"

#include "os/windows/handle.hpp"

namespace kansosen::test {
namespace {

Handle open_stream(const Path& file, DWORD access) {
    return required(CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                OPEN_EXISTING, 0, nullptr));
}

Handle open_output(Output kind, const Path& file) {
    if (kind == Output::full_disk) {
        throw std::logic_error("Windows has no device that is always full");
    }
    if (kind == Output::captured) {
        return open_stream(file, GENERIC_WRITE);
    }
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, nullptr, 0);
    CloseHandle(reading);
    return Handle(writing);
}

} // namespace

void Process::start(SubprocessSetup setup, Output kind) {
    const Handle input = open_stream(m_streams / "input", GENERIC_READ);
    const Handle output = open_output(kind, m_streams / "output");
    const Handle errors = open_stream(m_streams / "errors", GENERIC_WRITE);
    setup.streams = {input.get(), output.get(), errors.get()};
    m_program.emplace(setup);
}

} // namespace kansosen::test
