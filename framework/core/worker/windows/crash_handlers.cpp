#include "core/worker/crash_handlers.hpp"

#include "core/worker/crash_watch.hpp"

#include <array>
#include <csignal>
#include <span>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace kansosen {
namespace {

LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = nullptr;

std::uintptr_t place_of_crash(const EXCEPTION_POINTERS& crash) {
    const auto address = reinterpret_cast<std::uintptr_t>(crash.ExceptionRecord->ExceptionAddress);
#ifdef __x86_64__
    // After a call through a null pointer, the return address is on top of the stack.
    if (address == 0) {
        return *reinterpret_cast<const std::uintptr_t*>(crash.ContextRecord->Rsp);
    }
#endif
    return is_in_library(address) ? address : library_call_on_stack();
}

LONG WINAPI on_unhandled_exception(EXCEPTION_POINTERS* crash) {
    // A C++ exception that nothing catches comes here too, on its way to std::terminate().
    if (const int signal = signal_for_exception(crash->ExceptionRecord->ExceptionCode)) {
        report_crash(place_of_crash(*crash), signal);
        // With no dialogue wanted, as in the worker, no debugger is either.
        if ((GetErrorMode() & SEM_NOGPFAULTERRORBOX) != 0) {
            return EXCEPTION_EXECUTE_HANDLER;
        }
    }
    return earlier_filter != nullptr ? earlier_filter(crash) : EXCEPTION_CONTINUE_SEARCH;
}

} // namespace

int signal_for_exception(std::uint32_t code) {
    constexpr std::uint32_t fail_fast = 0xC0000409; // What abort() ends with in newer C libraries.
    switch (code) {
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
        return SIGILL;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return SIGFPE;
    case EXCEPTION_BREAKPOINT:
    case fail_fast:
        return SIGABRT;
    default:
        return code >> 16U == 0xC000 ? SIGSEGV : 0;
    }
}

// Only abort() raises a signal here, and only that of a library which shares our C library.
void install_crash_handler(int signal) {
    if (signal == SIGABRT) {
        std::signal(SIGABRT, [](int) { report_crash(library_call_on_stack(), SIGABRT); });
    } else if (const auto earlier = SetUnhandledExceptionFilter(&on_unhandled_exception);
               earlier != &on_unhandled_exception) {
        earlier_filter = earlier;
    }
}

void watch_thread_for_overflow() {
    ULONG bytes = 1U << 17U;
    SetThreadStackGuarantee(&bytes);
}

AddressRange range_of_file_at(const void* address) {
    void* base = nullptr;
    if (RtlPcToFileHeader(const_cast<void*>(address), &base) == nullptr) {
        return {};
    }
    const auto begin = reinterpret_cast<std::uintptr_t>(base);
    const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(
        begin + static_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
    return {begin, begin + headers->OptionalHeader.SizeOfImage};
}

std::uintptr_t library_call_on_stack() {
    std::array<void*, 128> frames{};
    const std::size_t count = RtlCaptureStackBackTrace(0, frames.size(), frames.data(), nullptr);
    for (const void* frame : std::span(frames.data(), count)) {
        if (const auto address = reinterpret_cast<std::uintptr_t>(frame); is_in_library(address)) {
            return address;
        }
    }
    return 0;
}

int create_crash_file(const char* path) {
    return _open(path, _O_WRONLY | _O_CREAT | _O_TRUNC | _O_BINARY | _O_NOINHERIT,
                 _S_IREAD | _S_IWRITE);
}

void publish_crash_file(const char* draft, const char* path) {
    MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING);
}

} // namespace kansosen
