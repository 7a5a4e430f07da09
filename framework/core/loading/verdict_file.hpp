// The verdicts on libraries, kept between runs.
#pragma once

#include "core/base/language.hpp"
#include "core/base/work_queue.hpp"
#include "core/loading/probe.hpp"

namespace kansosen {

// All of it can be found out again, so trouble with the file goes only to the log.
class VerdictFile {
public:
    VerdictFile(Path file, WorkQueue& disk);

    // Null unless it is about the file as that is now.
    [[nodiscard]] const ProbeVerdict* find(const Path& library) const;

    // What the file was found to hold, if only by another release. Empty if that is not known.
    [[nodiscard]] LibraryDescription description_of(const Path& library) const;

    // Keeps `was_told` if the file is the one that the user was told about.
    void put(const Path& library, ProbeVerdict verdict);
    void forget(const Path& library) { m_verdicts.erase(library); }

    // On the disk's queue, if anything has changed.
    void save();

private:
    Path m_file;
    WorkQueue& m_disk;
    std::string m_language = language(); // Of the refusals. The process's may change.
    Verdicts m_verdicts;
    Verdicts m_saved;
    Verdicts m_of_another_release;
    bool m_may_write = true;
};

} // namespace kansosen
