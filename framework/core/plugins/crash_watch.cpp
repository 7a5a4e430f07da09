#include "core/plugins/crash_watch.hpp"

#include <kansosen/sdk/error.hpp>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <span>

#ifdef __linux__
#include <fcntl.h>
#include <link.h>
#include <ucontext.h>
#include <unistd.h>
#include <unwind.h>
#endif

namespace kansosen {
namespace {

// A record is this, a version, a line end, the signal's number, a line end and the library's path.
constexpr std::string_view crash_format = "kansosen-crash ";

struct FatalSignal {
    int number;
    const char* words;
};

constexpr std::array fatal_signals{
    FatalSignal{SIGSEGV, "crashed (SIGSEGV, an invalid memory access)"},
    FatalSignal{SIGABRT, "crashed (SIGABRT, it gave up after an internal error)"},
    FatalSignal{SIGFPE, "crashed (SIGFPE, an arithmetic error)"},
    FatalSignal{SIGILL, "crashed (SIGILL, an instruction that this processor lacks)"},
#ifndef _WIN32
    FatalSignal{SIGBUS, "crashed (SIGBUS, its file or memory could not be read)"},
    FatalSignal{SIGTRAP, "crashed (SIGTRAP, a failed internal check)"},
#endif
};

// Null for a signal that is no crash. Safe in a signal handler.
const char* known_crash_words(int signal) {
    const auto* found = std::ranges::find(fatal_signals, signal, &FatalSignal::number);
    if (found != fatal_signals.end()) {
        return found->words;
    }
    return signal == 0 ? "ended the program by calling exit" : nullptr;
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

#ifdef __linux__

namespace {

// A handler may read these two at any moment, so they are never changed or freed once published.
struct Suspect {
    std::string path;
    std::string label;
    std::uintptr_t begin = UINTPTR_MAX;
    std::uintptr_t end = 0;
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
std::array<struct sigaction, NSIG> earlier_actions{};
thread_local const std::string* arriving_path = nullptr;

// From here to on_fatal_signal(), nothing allocates or takes a lock of ours.

const Suspect* suspect_at(std::uintptr_t address) {
    const Suspect* suspect = suspects;
    while (suspect != nullptr && (address < suspect->begin || address >= suspect->end)) {
        suspect = suspect->next;
    }
    return suspect;
}

const Suspect* suspect_on_stack() {
    const Suspect* found = nullptr;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* result) {
            const Suspect* suspect = suspect_at(_Unwind_GetIP(frame));
            *static_cast<const Suspect**>(result) = suspect;
            return suspect != nullptr ? _URC_END_OF_STACK : _URC_NO_REASON;
        },
        static_cast<void*>(&found));
    return found;
}

// The unwinder cannot start from an address without code, as after a call through a null pointer.
const Suspect* suspect_of(const siginfo_t& info, [[maybe_unused]] const mcontext_t& registers) {
    const bool is_bad_access = info.si_signo == SIGSEGV && info.si_code > 0;
    const auto accessed = reinterpret_cast<std::uintptr_t>(info.si_addr);
#if defined(__x86_64__)
    if (is_bad_access && accessed == static_cast<std::uintptr_t>(registers.gregs[REG_RIP])) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the return address is on top of the stack.
        return suspect_at(*reinterpret_cast<const std::uintptr_t*>(registers.gregs[REG_RSP]));
    }
#elif defined(__aarch64__)
    if (is_bad_access && accessed == registers.pc) {
        return suspect_at(registers.regs[30]);
    }
#endif
    return suspect_on_stack();
}

void write_parts(int descriptor, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        if (write(descriptor, part.data(), part.size()) < 0) {
            return;
        }
    }
}

void write_crash_record(int descriptor, std::string_view path, int signal) {
    const std::array digits{static_cast<char>('0' + signal / 10),
                            static_cast<char>('0' + signal % 10)};
    write_parts(descriptor, {crash_format, "1\n", {digits.data(), digits.size()}, "\n", path});
}

void report_crash(const Suspect* suspect, int signal) {
    static std::atomic<bool> has_reported = false;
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
        const int draft = open(plan.draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        write_crash_record(draft, *path, signal);
        close(draft);
        rename(plan.draft.c_str(), plan.file.c_str());
    } else {
        write_parts(STDERR_FILENO, {"The plugin ", suspect != nullptr ? suspect->label : *path, " ",
                                    known_crash_words(signal), "\n"});
        _exit(1);
    }
}

void on_fatal_signal(int signal, siginfo_t* info, void* context) {
    report_crash(suspect_of(*info, static_cast<ucontext_t*>(context)->uc_mcontext), signal);
    // Whoever came before, the system or a sanitizer, sees the fault when it repeats.
    sigaction(signal, &earlier_actions[signal], nullptr);
    if (info->si_code <= 0 || signal == SIGTRAP) {
        raise(signal);
    }
}

void start_watch(CrashPlan plan) {
    watch_thread_for_overflow();
    suspect_on_stack(); // The unwinder sets itself up on first use, which a handler must not do.
    const std::scoped_lock lock(watch_mutex);
    plan.earlier = crash_plan;
    if (crash_plan.exchange(new CrashPlan(std::move(plan))) == nullptr) {
        std::atexit([] { report_crash(suspect_on_stack(), 0); });
    }
    struct sigaction ours {};
    ours.sa_sigaction = &on_fatal_signal;
    ours.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const FatalSignal& signal : fatal_signals) {
        struct sigaction earlier {};
        sigaction(signal.number, &ours, &earlier);
        if (earlier.sa_sigaction != &on_fatal_signal) {
            earlier_actions.at(signal.number) = earlier;
        }
    }
}

class SignalStack {
public:
    SignalStack() {
        constexpr std::size_t bytes = 1U << 17U;
        stack_t current{};
        if (sigaltstack(nullptr, &current) == 0 && (current.ss_flags & SS_DISABLE) != 0) {
            m_memory.resize(bytes);
            const stack_t ours{.ss_sp = m_memory.data(), .ss_size = bytes};
            sigaltstack(&ours, nullptr);
        }
    }
    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;
    ~SignalStack() {
        if (!m_memory.empty()) {
            const stack_t none{.ss_flags = SS_DISABLE};
            sigaltstack(&none, nullptr);
        }
    }

private:
    std::vector<char> m_memory;
};

// Widens the suspect's range, which is one address at first, to the file that holds it.
int widen_to_file(dl_phdr_info* file, std::size_t /*size*/, void* context) {
    auto& suspect = *static_cast<Suspect*>(context);
    std::uintptr_t begin = UINTPTR_MAX;
    std::uintptr_t end = 0;
    for (const auto& segment : std::span(file->dlpi_phdr, file->dlpi_phnum)) {
        if (segment.p_type == PT_LOAD) {
            const std::uintptr_t start = file->dlpi_addr + segment.p_vaddr;
            begin = std::min(begin, start);
            end = std::max<std::uintptr_t>(end, start + segment.p_memsz);
        }
    }
    if (suspect.begin < begin || suspect.begin >= end) {
        return 0;
    }
    suspect.begin = begin;
    suspect.end = end;
    return 1;
}

} // namespace

void record_crashes_in(const Path& file) {
    std::error_code unwritable;
    std::filesystem::create_directories(file.parent_path(), unwritable);
    start_watch({.file = file, .draft = file.string() + "." + std::to_string(getpid()) + ".tmp"});
}

void record_crashes_in(int descriptor) {
    start_watch({.descriptor = descriptor});
}

void exit_on_crashes() {
    start_watch({});
}

void watch_thread_for_overflow() {
    thread_local const SignalStack stack;
}

LibraryArrival::LibraryArrival(const Path& path) : m_path(to_utf8(path)) {
    arriving_path = &m_path;
}

LibraryArrival::~LibraryArrival() {
    arriving_path = nullptr;
}

void LibraryArrival::settle(const void* address, std::string label) const {
    Suspect suspect{m_path, std::move(label), reinterpret_cast<std::uintptr_t>(address)};
    dl_iterate_phdr(&widen_to_file, &suspect);
    const std::scoped_lock lock(watch_mutex);
    suspect.next = suspects;
    suspects = new Suspect(std::move(suspect));
}

#else

void record_crashes_in(const Path& /*file*/) {}
void record_crashes_in(int /*descriptor*/) {}
void exit_on_crashes() {}
void watch_thread_for_overflow() {}
LibraryArrival::LibraryArrival(const Path& /*path*/) {}
LibraryArrival::~LibraryArrival() = default;
void LibraryArrival::settle(const void* /*address*/, std::string /*label*/) const {}

#endif

} // namespace kansosen
