// Which files of games the archive holds. A segment counts only once the catalogue names it, so
// one rename makes a whole change.
#pragma once

#include "core/archive/segment.hpp"

#include <functional>

namespace kansosen {

// What the player's finished games go by. No file can have this name.
inline constexpr const char* own_games_name = "my-games";

struct ArchivedFile {
    std::string name{};
    std::string game{};
    std::uint32_t rules_version = 1;
    std::size_t games = 0; // A game that the file has twice counts once.
    std::vector<std::string> segments{};
};

// By game and name. Without a catalogue, each segment that can be read stands for a file. Throws
// Error if the catalogue is damaged or newer. Any thread.
std::vector<ArchivedFile> archived_files(const Path& data_folder);

Path segment_path(const Path& data_folder, const std::string& segment);

// Throws Error if the file was added under other rules.
void check_rules(const ArchivedFile& file, const Game& game);

// The right to change the archive, which one process has at a time. At its start and its end it
// deletes the segments that the catalogue does not name. Failures throw Error.
class ArchiveChange {
public:
    // Calls `while_waiting`, which may throw, for as long as another has that right.
    explicit ArchiveChange(Path data_folder, const std::function<void()>& while_waiting = {});
    ArchiveChange(const ArchiveChange&) = delete;
    ArchiveChange& operator=(const ArchiveChange&) = delete;
    ~ArchiveChange();

    [[nodiscard]] const Path& data_folder() const { return m_data_folder; }
    [[nodiscard]] const std::vector<ArchivedFile>& files() const { return m_files; }

    void commit(std::vector<ArchivedFile> files);

    // Commits the archive without that file, which is returned. `game` may be empty unless several
    // games have a file of this name.
    ArchivedFile remove(const std::string& name, const std::string& game = {});

private:
    [[nodiscard]] std::vector<Path> unnamed_files(const char* extension) const;
    void sweep() const;

    Path m_data_folder;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_lock{nullptr, &std::fclose};
    std::vector<ArchivedFile> m_files; // As on the disk.
};

} // namespace kansosen
