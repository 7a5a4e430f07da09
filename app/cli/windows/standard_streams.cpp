#include "cli/standard_streams.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace kansosen::cli {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// The console outlives the program, and so would its code pages.
void use_utf8_console() {
    static const UINT earlier_input = GetConsoleCP();
    static const UINT earlier_output = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    static constexpr auto restore = [] {
        SetConsoleCP(earlier_input);
        SetConsoleOutputCP(earlier_output);
    };
    std::atexit(restore);
    SetConsoleCtrlHandler(
        [](DWORD /*event*/) -> BOOL {
            restore();
            return FALSE;
        },
        TRUE);
}

// Whether a read would return at once. A console's input counts from its first event.
bool has_input(DWORD wait_ms) {
    HANDLE input = handle_of(stdin);
    if (is_terminal(stdin)) {
        return WaitForSingleObject(input, wait_ms) == WAIT_OBJECT_0;
    }
    // A pipe cannot be waited for.
    const ULONGLONG deadline = GetTickCount64() + wait_ms;
    for (DWORD count = 0;
         PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) != 0 && count == 0; Sleep(5)) {
        if (GetTickCount64() >= deadline) {
            return false;
        }
    }
    return true;
}

} // namespace

std::FILE* take_standard_output() {
    use_utf8_console();
    // In text mode, which a console needs for Ctrl+Z, that byte would end a binary file.
    if (!is_terminal(stdin)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    const int copy = _dup(_fileno(stdout));
    _dup2(_fileno(stderr), _fileno(stdout));
    std::FILE* output = copy >= 0 ? _fdopen(copy, "wb") : nullptr;
    if (output != nullptr) {
        SetHandleInformation(handle_of(output), HANDLE_FLAG_INHERIT, 0);
    }
    return output;
}

// _isatty() would say so of NUL too.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool can_erase_lines_of_standard_error() {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stderr), &mode) != 0 &&
           SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool has_reader_gone(std::FILE* /*output*/) {
    return false;
}

std::error_code write_failure(std::FILE* output) {
    const std::error_code cause(errno, std::generic_category());
    // The C library calls a closed pipe an invalid argument.
    return GetFileType(handle_of(output)) == FILE_TYPE_PIPE
               ? std::make_error_code(std::errc::broken_pipe)
               : cause;
}

bool read_standard_input(std::string& bytes, std::chrono::milliseconds wait) {
    if (!has_input(static_cast<DWORD>(wait.count()))) {
        return true;
    }
    std::array<char, 4096> block{};
    const int size = _read(_fileno(stdin), block.data(), block.size());
    if (size > 0) {
        bytes.append(block.data(), size);
    }
    return size > 0;
}

} // namespace kansosen::cli
