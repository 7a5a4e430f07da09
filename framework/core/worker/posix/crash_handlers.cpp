#include "core/worker/crash_handlers.hpp"

#include "core/worker/crash_watch.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <span>

#include <fcntl.h>
#include <sys/ucontext.h>
#include <unwind.h>

#ifdef __APPLE__
#include <dlfcn.h>
#include <mach-o/getsect.h>
#else
#include <link.h>
#endif

namespace kansosen {
namespace {

std::array<struct sigaction, NSIG> earlier_actions{};

// The unwinder cannot start from an address without code, as after a call through a null pointer.
std::uintptr_t place_of_crash([[maybe_unused]] const siginfo_t& info,
                              [[maybe_unused]] const mcontext_t& registers) {
#ifdef __linux__
    const bool is_bad_access = info.si_signo == SIGSEGV && info.si_code > 0;
    const auto accessed = reinterpret_cast<std::uintptr_t>(info.si_addr);
#if defined(__x86_64__)
    if (is_bad_access && accessed == static_cast<std::uintptr_t>(registers.gregs[REG_RIP])) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the return address is on top of the stack.
        return *reinterpret_cast<const std::uintptr_t*>(registers.gregs[REG_RSP]);
    }
#elif defined(__aarch64__)
    if (is_bad_access && accessed == registers.pc) {
        return registers.regs[30];
    }
#endif
#endif
    return library_call_on_stack();
}

void on_fatal_signal(int signal, siginfo_t* info, void* context) {
    report_crash(place_of_crash(*info, static_cast<ucontext_t*>(context)->uc_mcontext), signal);
    // Whoever came before, the system or a sanitizer, sees the fault when it repeats.
    sigaction(signal, &earlier_actions[signal], nullptr);
#ifdef __linux__
    if (info->si_code > 0 && signal != SIGTRAP) {
        return;
    }
#endif
    raise(signal); // It was sent, or may have been, and so will not repeat.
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

} // namespace

void install_crash_handler(int signal) {
    struct sigaction ours {};
    ours.sa_sigaction = &on_fatal_signal;
    ours.sa_flags = SA_SIGINFO | SA_ONSTACK;
    struct sigaction earlier {};
    sigaction(signal, &ours, &earlier);
    if (earlier.sa_sigaction != &on_fatal_signal) {
        earlier_actions.at(signal) = earlier;
    }
}

void watch_thread_for_overflow() {
    thread_local const SignalStack stack;
}

#ifdef __APPLE__

AddressRange range_of_file_at(const void* address) {
    Dl_info file{};
    unsigned long size = 0;
    if (dladdr(address, &file) == 0) {
        return {};
    }
    const auto begin = reinterpret_cast<std::uintptr_t>(
        getsegmentdata(static_cast<const mach_header_64*>(file.dli_fbase), "__TEXT", &size));
    return {begin, begin + size};
}

#else

AddressRange range_of_file_at(const void* address) {
    const auto widen = [](dl_phdr_info* file, std::size_t /*size*/, void* context) {
        auto& range = *static_cast<AddressRange*>(context);
        AddressRange whole{UINTPTR_MAX, 0};
        for (const auto& segment : std::span(file->dlpi_phdr, file->dlpi_phnum)) {
            if (segment.p_type == PT_LOAD) {
                const std::uintptr_t start = file->dlpi_addr + segment.p_vaddr;
                whole.begin = std::min(whole.begin, start);
                whole.end = std::max<std::uintptr_t>(whole.end, start + segment.p_memsz);
            }
        }
        if (range.begin < whole.begin || range.begin >= whole.end) {
            return 0;
        }
        range = whole;
        return 1;
    };
    AddressRange range{reinterpret_cast<std::uintptr_t>(address)};
    dl_iterate_phdr(widen, &range);
    return range;
}

#endif

std::uintptr_t library_call_on_stack() {
    std::uintptr_t found = 0;
    _Unwind_Backtrace(
        [](_Unwind_Context* frame, void* result) {
            if (!is_in_library(_Unwind_GetIP(frame))) {
                return _URC_NO_REASON;
            }
            *static_cast<std::uintptr_t*>(result) = _Unwind_GetIP(frame);
            return _URC_END_OF_STACK;
        },
        &found);
    return found;
}

int create_crash_file(const char* path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

void publish_crash_file(const char* draft, const char* path) {
    rename(draft, path);
}

} // namespace kansosen
