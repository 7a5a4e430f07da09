// Merges a backup's settings and progress into their files, as another copy of the program would
// change them. Each throws Error if its file cannot be written.
#pragma once

#include "core/backup/entry.hpp"
#include "core/backup/id_owners.hpp"

namespace kansosen {

class FileMerger {
public:
    FileMerger(Path data_folder, Notify notify, BackupCounts& added)
        : m_folder(std::move(data_folder)), m_notify(std::move(notify)), m_added(added) {}

    // What has been chosen here stays.
    void merge(const PreferenceFile::Values& settings);
    void merge(const CourseProgress::Done& done);
    void merge(const PuzzleProgress::Standings& standings);

    // Must come before any data under those ids.
    void settle(const IdOwners& ids) const;

private:
    void save_settings(const PreferenceFile::Values& changes) const;
    void write(const Path& file, const std::string& text, bool may_write,
               std::size_t BackupCounts::*count, std::size_t news);

    Path m_folder;
    Notify m_notify;
    BackupCounts& m_added;
};

} // namespace kansosen
