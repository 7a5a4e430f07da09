// Reading and writing whole files without ever losing one. Failures throw Error, naming the file.
#pragma once

#include "core/base/paths.hpp"

#include <cstdio>
#include <optional>

namespace kansosen {

// Refuses more than `max_bytes` with InvalidInput.
std::string read_file(const Path& path, std::size_t max_bytes);
std::optional<std::string> read_file_if_present(const Path& path, std::size_t max_bytes);
std::string read_stream(std::FILE* stream, std::size_t max_bytes, const std::string& name);

// After a crash or a failure the file has its old content or the new, never a mixture. Creates
// missing folders.
void write_file_atomically(const Path& path, std::string_view content);

// Renames a damaged file to an unused name beside it, which is returned.
Path set_aside(const Path& path);

// The files in a folder with this extension, sorted. None if the folder is missing.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

} // namespace kansosen
