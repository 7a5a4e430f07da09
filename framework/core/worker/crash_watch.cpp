#include "core/worker/crash_watch.hpp"

#include "core/worker/crash_handlers.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

// MinGW has this too.
#include <unistd.h>

namespace kansosen {
namespace {

// A record is this, a version, a line end, the signal's number, a line end and the library's path.
constexpr std::string_view crash_format = "kansosen-crash ";

struct FatalSignal {
    int number;
    const char* words;
};

constexpr std::array fatal_signals{
    FatalSignal{SIGSEGV, translatable("crashed (SIGSEGV, an invalid memory access)")},
    FatalSignal{SIGABRT, translatable("crashed (SIGABRT, it gave up after an internal error)")},
    FatalSignal{SIGFPE, translatable("crashed (SIGFPE, an arithmetic error)")},
    FatalSignal{SIGILL, translatable("crashed (SIGILL, an instruction that this processor lacks)")},
#ifndef _WIN32
    FatalSignal{SIGBUS, translatable("crashed (SIGBUS, its file or memory could not be read)")},
    FatalSignal{SIGTRAP, translatable("crashed (SIGTRAP, a failed internal check)")},
#endif
};

// Null for a signal that is no crash. Safe in a signal handler.
const char* known_crash_words(int signal) {
    const auto* found = std::ranges::find(fatal_signals, signal, &FatalSignal::number);
    if (found != fatal_signals.end()) {
        return found->words;
    }
    return signal == 0 ? translatable("ended the program by calling exit") : nullptr;
}

} // namespace

Text crash_words(int signal) {
    if (const char* words = known_crash_words(signal)) {
        return words;
    }
    constexpr int kill_signal = 9;
    return signal == kill_signal ? Text("was killed (SIGKILL), perhaps for want of memory")
                                 : Text("was ended by signal {1}", signal);
}

Crash parse_crash_record(std::string_view record) {
    const auto first = record.find('\n');
    const auto second = record.find('\n', first + 1);
    if (!record.starts_with(crash_format) || second == std::string_view::npos) {
        throw InvalidInput("It is not a crash record");
    }
    const auto version =
        parse_integer(record.substr(0, first).substr(crash_format.size()), 1, INT32_MAX);
    if (version > 1) {
        throw Error(Text("It comes from a newer Kansosen (format version {1})", version),
                    KS_UNSUPPORTED);
    }
    const auto signal = parse_integer(record.substr(0, second).substr(first + 1), 0, 99);
    return {path_from_utf8(record.substr(second + 1)), static_cast<int>(signal)};
}

namespace {

// A handler may read these two at any moment, so they are never changed or freed once published.
struct Suspect {
    std::string path;
    std::string label;
    AddressRange code;
    const Suspect* next = nullptr;
};

struct CrashPlan {
    std::string file{};
    std::string draft{};
    int descriptor = -1; // With neither this nor a file, the process exits.
    pid_t process = getpid();
    const CrashPlan* earlier = nullptr;
};

std::mutex watch_mutex; // For writers.
std::atomic<const Suspect*> suspects = nullptr;
std::atomic<const CrashPlan*> crash_plan = nullptr;
thread_local const std::string* arriving_path = nullptr;

// From here to the end of report_crash(), nothing allocates or takes a lock of ours.

const Suspect* suspect_at(std::uintptr_t address) {
    const Suspect* suspect = suspects;
    while (suspect != nullptr && (address < suspect->code.begin || address >= suspect->code.end)) {
        suspect = suspect->next;
    }
    return suspect;
}

void write_parts(int descriptor, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        if (write(descriptor, part.data(), static_cast<unsigned>(part.size())) < 0) {
            return;
        }
    }
}

void write_crash_record(int descriptor, std::string_view path, int signal) {
    const std::array digits{static_cast<char>('0' + signal / 10),
                            static_cast<char>('0' + signal % 10)};
    write_parts(descriptor, {crash_format, "1\n", {digits.data(), digits.size()}, "\n", path});
}

} // namespace

bool is_in_library(std::uintptr_t address) {
    return suspect_at(address) != nullptr;
}

void report_crash(std::uintptr_t address, int signal) {
    static std::atomic<bool> has_reported = false;
    const Suspect* suspect = suspect_at(address);
    const CrashPlan& plan = *crash_plan;
    const std::string* path = suspect != nullptr ? &suspect->path : arriving_path;
    // A plugin's forked child is not the program.
    if (path == nullptr || plan.process != getpid()) {
        return;
    }
    // Threads often crash together, and the second must not end the process under the first.
    if (has_reported.exchange(true)) {
        sleep(1);
        return;
    }
    if (plan.descriptor >= 0) {
        write_crash_record(plan.descriptor, *path, signal);
    } else if (!plan.file.empty()) {
        const int draft = create_crash_file(plan.draft.c_str());
        write_crash_record(draft, *path, signal);
        close(draft);
        publish_crash_file(plan.draft.c_str(), plan.file.c_str());
    } else {
        write_parts(STDERR_FILENO, {"The plugin ", suspect != nullptr ? suspect->label : *path, " ",
                                    known_crash_words(signal), "\n"});
        _exit(1);
    }
}

namespace {

void start_watch(CrashPlan plan) {
    watch_thread_for_overflow();
    library_call_on_stack(); // The unwinder sets itself up on first use, which a handler must not
                             // do.
    const std::scoped_lock lock(watch_mutex);
    plan.earlier = crash_plan;
    if (crash_plan.exchange(new CrashPlan(std::move(plan))) == nullptr) {
        std::atexit([] { report_crash(library_call_on_stack(), 0); });
    }
    for (const FatalSignal& signal : fatal_signals) {
        install_crash_handler(signal.number);
    }
}

} // namespace

void record_crashes_in(const Path& file) {
    std::error_code unwritable;
    std::filesystem::create_directories(file.parent_path(), unwritable);
    start_watch(
        {.file = to_utf8(file), .draft = to_utf8(file) + "." + std::to_string(getpid()) + ".tmp"});
}

void record_crashes_in(int descriptor) {
    start_watch({.descriptor = descriptor});
}

void exit_on_crashes() {
    start_watch({});
}

LibraryArrival::LibraryArrival(const Path& path) : m_path(to_utf8(path)) {
    arriving_path = &m_path;
}

LibraryArrival::~LibraryArrival() {
    arriving_path = nullptr;
}

void LibraryArrival::settle(const void* address, std::string label) const {
    Suspect suspect{m_path, std::move(label), range_of_file_at(address)};
    const std::scoped_lock lock(watch_mutex);
    suspect.next = suspects;
    suspects = new Suspect(std::move(suspect));
}

} // namespace kansosen
