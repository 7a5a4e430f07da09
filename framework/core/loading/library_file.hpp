// What can be known of a library without running any of it.
#pragma once

#include "core/base/paths.hpp"

#include <cstdint>

namespace kansosen {

// Tells one edition of a file from the next.
struct FileStamp {
    std::int64_t size = -1; // Negative if there is no ordinary file.
    std::int64_t time = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const Path& path);

// Throws Error, in words for people, unless the file is a whole library for this kind of machine.
// The system's loader does not check that it is whole, and dies of one that is cut short.
void check_library_file(const Path& path);

} // namespace kansosen
