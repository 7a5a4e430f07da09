// What a backup is a list of.
#pragma once

#include "core/backup/backup_counts.hpp"
#include "core/learn/course_progress.hpp"
#include "core/learn/puzzle_progress.hpp"
#include "core/record/record.hpp"
#include "core/storage/preference_file.hpp"

#include <kansosen/sdk/store.hpp>

#include <variant>

namespace kansosen {

struct BackedResult {
    Result result{};
    Record record{}; // Read from the result by adapt().
};

// A Record is a game in progress, or with an ending one that waits for the store.
using BackupEntry = std::variant<PreferenceFile::Values, CourseProgress::Done,
                                 PuzzleProgress::Standings, Record, BackedResult, Attachment>;

// For std::visit.
template <class... Cases> struct EntryCases : Cases... { using Cases::operator()...; };
template <class... Cases> EntryCases(Cases...) -> EntryCases<Cases...>;

// For an entry that has been adapted.
void count_in(BackupCounts& counts, const BackupEntry& entry);

} // namespace kansosen
