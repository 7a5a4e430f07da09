#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace kansosen {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Null after a failure, whichever way the call reports one.
inline Handle owned(HANDLE handle) {
    return Handle(handle != INVALID_HANDLE_VALUE ? handle : nullptr);
}

inline std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Throws std::system_error if the call that gave the handle failed.
inline Handle required(HANDLE handle) {
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE) {
        throw std::system_error(last_windows_error());
    }
    return Handle(handle);
}

} // namespace kansosen
