// Between the crash watch and each system's way of catching a crash.
#pragma once

#include <cstdint>

namespace kansosen {

struct AddressRange {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
};

// The watch's, and safe in a handler. Any address outside a library stands for none.
bool is_in_library(std::uintptr_t address);
void report_crash(std::uintptr_t address, int signal);

// The system's.
void install_crash_handler(int signal);
AddressRange range_of_file_at(const void* address);

// The system's, and safe in a handler.
std::uintptr_t library_call_on_stack(); // The innermost, or 0.
int create_crash_file(const char* path);
void publish_crash_file(const char* draft, const char* path);

#ifdef _WIN32
// The signal that the same fault raises elsewhere, or 0 if the code is not an exception's.
int signal_for_exception(std::uint32_t code);
#endif

} // namespace kansosen
