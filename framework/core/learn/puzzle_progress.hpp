// The player's puzzle rating in each game. docs/formats.md gives the file.
#pragma once

#include "core/base/paths.hpp"
#include "core/base/work_queue.hpp"
#include "core/learn/glicko.hpp"

#include <map>

namespace kansosen {

struct PuzzleStanding {
    Rating rating{.value = 400, .deviation = 200}; // Sure enough that one slip does little harm.
    std::int64_t solved = 0;
    std::int64_t failed = 0;
    std::string daily{}; // The date of the last daily puzzle that was solved or failed.
};

struct PuzzleResult {
    std::string game{};
    int difficulty = 1;
    bool is_solved = false;
    std::string daily{}; // Its date, if it was a daily puzzle. That counts only the first time.
};

// The owner's thread only. The file is read and written on the disk's queue.
class PuzzleProgress {
public:
    using Standings = std::map<std::string, PuzzleStanding>; // By game.

    // `on_change` runs whenever the file has been read.
    PuzzleProgress(const Path& data_folder, Notify notify, WorkQueue& disk,
                   std::function<void()> on_change);

    void load() { sync({}); }
    [[nodiscard]] PuzzleStanding standing(const std::string& game) const;

    // Holds at once, and is added to what the file has. If that fails the user is told once.
    void record(const PuzzleResult& result);

private:
    class File;

    void sync(std::vector<PuzzleResult> results);

    WorkQueue& m_disk;
    std::shared_ptr<File> m_file;
    std::function<void()> m_on_change;
    Standings m_standings;
    Recipient m_syncing;
};

// The file and its content. Parsing throws Error.
Path standings_file(const Path& data_folder);
PuzzleProgress::Standings parse_standings(const std::string& content);
std::string standings_text(const PuzzleProgress::Standings& standings);

} // namespace kansosen
