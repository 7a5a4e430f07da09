// What each system does its own way with the standard streams.
#pragma once

#include <chrono>
#include <cstdio>
#include <string>
#include <system_error>

namespace kansosen::cli {

// Makes all three carry UTF-8 unchanged, and points standard output at standard error. Gives a
// stream to where it pointed before, or null.
std::FILE* take_standard_output();

bool is_terminal(std::FILE* stream);
bool can_erase_lines_of_standard_error();

// False where the system cannot tell.
bool has_reader_gone(std::FILE* output);

// Why the last write to the stream failed.
std::error_code write_failure(std::FILE* output);

// Appends what comes on standard input within that time. False at its end.
bool read_standard_input(std::string& bytes, std::chrono::milliseconds wait);

} // namespace kansosen::cli
