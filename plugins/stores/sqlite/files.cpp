#include "files.hpp"

#include <array>

namespace kansosen::sqlite {
namespace {

// The database comes last, because SQLite deletes a journal that it finds without one.
constexpr std::array file_suffixes{"-journal", "-wal", "-shm", ""};

void discard_files(const Path& path) {
    for (const char* suffix : file_suffixes) {
        std::error_code ignored;
        std::filesystem::remove(suffixed(path, suffix), ignored);
    }
}

} // namespace

Path suffixed(Path path, const std::string& suffix) {
    return path += suffix;
}

bool is_present(const Path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unreachable));
}

bool is_name_taken(const Path& path) {
    return std::ranges::any_of(
        file_suffixes, [&](const char* suffix) { return is_present(suffixed(path, suffix)); });
}

void move_files(const Path& from, const Path& to) {
    for (const char* suffix : file_suffixes) {
        std::error_code cause;
        if (const Path file = suffixed(from, suffix); is_present(file)) {
            std::filesystem::rename(file, suffixed(to, suffix), cause);
        }
        if (cause) {
            throw Error(Text("Cannot rename {1}: {2}", name_of(from), cause.message()),
                        KS_UNAVAILABLE);
        }
    }
}

ScratchFile::ScratchFile(Path path) : m_path(std::move(path)) {
    discard_files(m_path);
}

ScratchFile::~ScratchFile() {
    discard_files(m_path);
}

} // namespace kansosen::sqlite
