// A windowed program has no console, so what --help or --self-test prints would be lost.
#include <cstdio>
#include <string_view>

#include <windows.h>

namespace {

bool is_redirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

// Only for an option, because closing a console ends every program that uses it.
[[gnu::constructor]] void print_to_parent_console() {
    const bool has_option =
        std::wstring_view(GetCommandLineW()).find(L" --") != std::wstring_view::npos;
    const bool keeps_output = is_redirected(STD_OUTPUT_HANDLE);
    const bool keeps_errors = is_redirected(STD_ERROR_HANDLE);
    if (!has_option || (keeps_output && keeps_errors) ||
        AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    if (!keeps_output) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (!keeps_errors) {
        std::freopen("CONOUT$", "w", stderr);
    }
}

} // namespace
