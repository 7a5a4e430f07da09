// Where a backup is read from, which on a phone need not have a path.
#pragma once

#include "core/base/paths.hpp"

#include <cstdint>
#include <functional>
#include <span>

namespace kansosen {

inline constexpr const char* backup_suffix = "kansosen-backup";

// A frame that Zstandard's own tools skip, so that they can unpack the rest.
inline constexpr std::string_view backup_signature{"\x50\x2A\x4D\x18\x0F\0\0\0kansosen-backup", 23};

struct OpenedBackup {
    // Fills as much as it can, and gives how much: 0 at the end. Throws Error.
    std::function<std::size_t(std::span<char>)> read{};
    std::uint64_t size = 0; // 0 if it is not known.
};

struct BackupSource {
    std::string name{};
    // From the start, once to check it and once to restore it. Any thread. Throws Error.
    std::function<OpenedBackup()> open{};
};

BackupSource backup_at(const Path& file);

// By its first bytes alone. False if it cannot be read.
bool looks_like_backup(const BackupSource& source);

} // namespace kansosen
