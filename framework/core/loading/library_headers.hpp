// The part of check_library_file() that knows the system's format.
#pragma once

#include <kansosen/sdk/error.hpp>

#include <istream>

namespace kansosen {

// Each system's own. Throws Error.
void check_headers(std::istream& file, std::uint64_t size);

// What a file is that begins so, and is not in this system's format.
Text not_a_library(std::string_view start);

// Throws Error unless a file of this size has those bytes.
void require_bytes(std::uint64_t size, std::uint64_t offset, std::uint64_t length);

} // namespace kansosen
