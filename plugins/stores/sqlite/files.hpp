// A database's file with the journals beside it.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

Path suffixed(Path path, const std::string& suffix);
bool is_present(const Path& path);
// Whether the file or any of its journals is.
bool is_name_taken(const Path& path);

// Throws Error with KS_UNAVAILABLE.
void move_files(const Path& from, const Path& to);

// Starts without any file of this name, and deletes whatever is still there at its end.
class ScratchFile {
public:
    explicit ScratchFile(Path path);
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    [[nodiscard]] const Path& path() const { return m_path; }

private:
    Path m_path;
};

// For making, copying or replacing the database, one process at a time. Its empty file stays,
// because deleting that would race with its next user.
class FileLock {
public:
    explicit FileLock(const Path& database) : m_file(suffixed(database, ".lock")) {
        m_file.run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;");
    }

private:
    Database m_file;
};

} // namespace kansosen::sqlite
