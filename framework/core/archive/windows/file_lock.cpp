#include "core/archive/file_lock.hpp"

#include <cerrno>
#include <io.h>
#include <sys/locking.h>

namespace kansosen {

std::FILE* open_for_locking(const std::string& path) {
    return std::fopen(path.c_str(), "aN");
}

bool try_to_lock(std::FILE* file) {
    return _locking(_fileno(file), _LK_NBLCK, 1) == 0 || errno != EACCES;
}

} // namespace kansosen
