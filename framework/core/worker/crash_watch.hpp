// Finds which library was running when the process crashed: the innermost on the crashing stack.
// A crash with no library on its stack goes unreported.
#pragma once

#include "core/base/paths.hpp"

#include <kansosen/sdk/text.hpp>

namespace kansosen {

struct Crash {
    Path library{};
    int signal = 0; // 0 if the library called exit().
};

// Each of these three replaces the one called before.

// Leaves a crash record in the file, and then lets the crash take its course.
void record_crashes_in(const Path& file);
void record_crashes_in(int descriptor);

// Names the library on standard error, and ends the process with status 1.
void exit_on_crashes();

// Throws Error: with KS_UNSUPPORTED for a record from a newer release, and otherwise InvalidInput.
Crash parse_crash_record(std::string_view record);

// What follows the name of a plugin that died of the signal: "crashed (…)".
Text crash_words(int signal);

// Lets the watch report an overflow of this thread's stack. Starting the watch does so for its own.
void watch_thread_for_overflow();

// Lives while a library is being loaded, during which any crash on this thread is the library's.
class LibraryArrival {
public:
    explicit LibraryArrival(const Path& path);
    LibraryArrival(const LibraryArrival&) = delete;
    LibraryArrival& operator=(const LibraryArrival&) = delete;
    ~LibraryArrival();

    // From now on, watches the mapped file that holds `address`. `label` names it for people.
    void settle(const void* address, std::string label) const;

private:
    std::string m_path;
};

} // namespace kansosen
