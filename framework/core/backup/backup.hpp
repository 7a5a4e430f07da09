// One file with all that a player has made, and merging it into a data folder. docs/backup.md has
// the rules, and docs/formats.md the file.
#pragma once

#include "core/backup/backup_counts.hpp"
#include "core/backup/backup_source.hpp"
#include "core/backup/id_owners.hpp"
#include "core/workspace/workspace.hpp"

#include <atomic>

namespace kansosen {

// Shared with the thread that does the work.
struct BackupProgress {
    std::atomic<std::size_t> entries = 0;
    std::atomic<bool> is_cancelled = false;

    // Counts an entry. Throws Error once the work is cancelled.
    void advance();
};

// On the store's thread, and `then` on the owner's. The path keeps what it had unless the new file
// is whole.
void back_up(Workspace& workspace, Path file, std::shared_ptr<BackupProgress> progress,
             Recipient& recipient, std::function<void(Answer<BackupCounts>)> then);

// A file that has been read to its end and found sound.
struct CheckedBackup {
    BackupSource source{};
    std::int64_t made_at = 0;
    std::size_t entries = 0;
    BackupCounts counts{};
    IdOwners owners{};
    std::set<std::string> used_ids{}; // As in "game/othello".
};

// Any thread. It changes nothing. Throws Error, naming the file and the cause.
CheckedBackup check_backup(BackupSource source, BackupProgress& progress);

struct Restored {
    BackupCounts added{}; // What was new here, or brought up to date.
    std::vector<Text> remarks{};
    std::optional<Text> failure{}; // What was added stays, and restoring again adds the rest.
};

// On the store's thread, and `then` on the owner's, once the preferences and the plugins follow
// what was restored.
void restore(Workspace& workspace, CheckedBackup backup, std::shared_ptr<BackupProgress> progress,
             Recipient& recipient, std::function<void(const Restored&)> then);

// For a backup that was written: what the user must know of what it lacks, if anything.
std::optional<Text> remark_on_written(const BackupCounts& written);

} // namespace kansosen
