// The log, which core, the programs and plugins share.
#pragma once

#include <kansosen/abi/library.h>

#include <filesystem>
#include <string_view>

namespace kansosen {

// Logs to logs/<program>.log in the data folder, in up to three files of 1 MB. Until this is
// called, or if the folder cannot be written, lines are dropped. KANSOSEN_LOG=debug adds detail and
// copies every line to standard error.
void start_logging(const std::filesystem::path& data_folder, const std::string& program);

// For a service, whose manager keeps the log. KANSOSEN_LOG=debug adds detail.
void log_to_standard_error();

// For a process whose log another one keeps. Call it before any thread starts.
void divert_log(void (*receiver)(ks_log_level level, std::string_view message) noexcept);

// Any thread.
void write_log(ks_log_level level, std::string_view message) noexcept;

} // namespace kansosen
