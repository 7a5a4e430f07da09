// What each system does its own way with files.
#pragma once

#include "core/base/paths.hpp"

#include <cstdint>
#include <cstdio>
#include <optional>

namespace kansosen {

// False with errno set if what was written may not have reached the disk.
bool sync_to_disk(std::FILE* file);

// Both work on a library that is loaded. Windows keeps its file, under a name that ends in
// ".retired", until a later call in that folder finds it unused.
std::error_code replace_file(const Path& draft, const Path& target);
std::error_code remove_file(const Path& path);

// In the system's finest units.
std::optional<std::int64_t> modification_time(const Path& path);

// Holds a file for as long as the process lives.
class HeldFile {
public:
    explicit HeldFile(const Path& path);

    // Leads any process to the file, even once its name is another's. Empty where nothing can.
    [[nodiscard]] Path location() const;

private:
    std::intptr_t m_handle;
};

} // namespace kansosen
