#include "core/base/file_calls.hpp"

#include "core/base/files.hpp"
#include "core/base/identity.hpp"
#include "os/windows/handle.hpp"

#include <io.h>

namespace kansosen {
namespace {

constexpr const char* retired_extension = ".retired";

std::int64_t ticks_of(FILETIME time) {
    return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

// Readers, virus scanners among them, hold a file for a moment, and it cannot be moved meanwhile.
std::error_code move_patiently(const Path& from, const Path& to) {
    constexpr int attempts = 20;
    for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
         ++attempt) {
        const std::error_code cause = last_windows_error();
        if (attempt == attempts ||
            (cause.value() != ERROR_ACCESS_DENIED && cause.value() != ERROR_SHARING_VIOLATION)) {
            return cause;
        }
        Sleep(5);
    }
    return {};
}

// A loaded library can be renamed, but neither replaced nor deleted. Empty if nothing was moved.
Path retire(const Path& path) {
    for (const Path& earlier : files_in(path.parent_path(), retired_extension)) {
        if (earlier.stem().stem().extension() == ".dll") {
            DeleteFileW(earlier.c_str());
        }
    }
    const Path retired = Path(path) += "." + new_uuid().substr(0, 8) + retired_extension;
    return MoveFileW(path.c_str(), retired.c_str()) != 0 ? retired : Path();
}

} // namespace

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code replace_file(const Path& draft, const Path& target) {
    std::error_code cause = move_patiently(draft, target);
    if (!cause || target.extension() != ".dll") {
        return cause;
    }
    if (const Path retired = retire(target); !retired.empty()) {
        cause = move_patiently(draft, target);
        if (cause) {
            move_patiently(retired, target);
        }
    }
    return cause;
}

std::error_code remove_file(const Path& path) {
    // Deleting would hide the name of a held file only on recent systems.
    if (path.extension() == ".dll") {
        if (const Path retired = retire(path); !retired.empty()) {
            DeleteFileW(retired.c_str());
            return {};
        }
    }
    std::error_code cause;
    std::filesystem::remove(path, cause);
    return cause;
}

// MinGW's std::filesystem gives whole seconds.
std::optional<std::int64_t> modification_time(const Path& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) == 0) {
        return std::nullopt;
    }
    return ticks_of(data.ftLastWriteTime);
}

HeldFile::HeldFile(const Path& path)
    : m_handle(reinterpret_cast<std::intptr_t>(
          CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                      OPEN_EXISTING, 0, nullptr))) {}

Path HeldFile::location() const {
    std::wstring name(32768, L'\0');
    const DWORD length = GetFinalPathNameByHandleW(reinterpret_cast<HANDLE>(m_handle), name.data(),
                                                   static_cast<DWORD>(name.size()), 0);
    name.resize(length < name.size() ? length : 0);
    // The C library does not understand the prefix for long names.
    const Path path = name.starts_with(LR"(\\?\UNC\)") ? name.erase(2, 6) : name.erase(0, 4);
    FILETIME written{};
    GetFileTime(reinterpret_cast<HANDLE>(m_handle), nullptr, nullptr, &written);
    if (modification_time(path) == ticks_of(written)) {
        return path;
    }
    // Wine gives the name that the file was opened by, although it has been retired since.
    for (const Path& retired : files_in(path.parent_path(), retired_extension)) {
        if (retired.stem().stem() == path.filename() &&
            modification_time(retired) == ticks_of(written)) {
            return retired;
        }
    }
    return {};
}

} // namespace kansosen
