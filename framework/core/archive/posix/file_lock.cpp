#include "core/archive/file_lock.hpp"

#include <cerrno>
#include <sys/file.h>

namespace kansosen {

std::FILE* open_for_locking(const std::string& path) {
    return std::fopen(path.c_str(), "ae");
}

bool try_to_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

} // namespace kansosen
