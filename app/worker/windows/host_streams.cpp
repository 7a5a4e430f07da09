#include "worker/host_streams.hpp"

#include <kansosen/sdk/error.hpp>

#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace kansosen::worker {
namespace {

int private_descriptor(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY | _O_NOINHERIT);
}

int private_descriptor(std::string_view number) {
    return private_descriptor(reinterpret_cast<HANDLE>(parse_integer(number, 1, INT32_MAX)));
}

} // namespace

HostStreams take_host_streams(std::string_view argument) {
    // A crash, or a library that cannot be loaded, must not wait for somebody to close a dialogue.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    HANDLE orders = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(),
                    &orders, 0, FALSE, DUPLICATE_SAME_ACCESS);
    const int nothing = _open("NUL", _O_RDONLY);
    _dup2(nothing, _fileno(stdin));
    _close(nothing);
    // What a plugin printed just before it crashed is what its author wants to see, and Windows
    // has no buffering by lines.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    const std::size_t comma = argument.find(',');
    return {private_descriptor(orders), private_descriptor(argument.substr(0, comma)),
            private_descriptor(argument.substr(comma + 1))};
}

} // namespace kansosen::worker
