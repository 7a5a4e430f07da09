// A lock that the system lets go of when its file is closed or its process is killed.
#pragma once

#include <cstdio>
#include <string>

namespace kansosen {

// Creates the file, and keeps it from child processes. nullptr with errno set on failure.
std::FILE* open_for_locking(const std::string& path);

// False only if another holds it. A file system without locks lets everyone in.
bool try_to_lock(std::FILE* file);

} // namespace kansosen
