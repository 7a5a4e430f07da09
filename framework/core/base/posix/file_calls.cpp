#include "core/base/file_calls.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace kansosen {

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code replace_file(const Path& draft, const Path& target) {
    std::error_code cause;
    std::filesystem::rename(draft, target, cause);
    return cause;
}

std::error_code remove_file(const Path& path) {
    std::error_code cause;
    std::filesystem::remove(path, cause);
    return cause;
}

std::optional<std::int64_t> modification_time(const Path& path) {
    std::error_code absent;
    const auto time = std::filesystem::last_write_time(path, absent).time_since_epoch();
    return absent ? std::nullopt : std::optional(static_cast<std::int64_t>(time.count()));
}

#ifdef __linux__
HeldFile::HeldFile(const Path& path) : m_handle(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}
#else
HeldFile::HeldFile(const Path& /*path*/) : m_handle(-1) {}
#endif

Path HeldFile::location() const {
    return m_handle >= 0
               ? Path("/proc") / std::to_string(getpid()) / "fd" / std::to_string(m_handle)
               : Path();
}

} // namespace kansosen
