// Says in a player's words why the system would not load a library.
#pragma once

#include "core/base/paths.hpp"

#include <kansosen/sdk/error.hpp>

#include <istream>

namespace kansosen {

// `report` is the text of Boost.DLL's exception, from glibc's loader or from Android's.
Text explain_load_failure(const std::string& report, const Path& file);

// Whether an ELF library, of any processor, was linked with the C library of Linux desktops.
bool is_linked_with_glibc(std::istream& file);

// What Android's users are told of such a library.
Text built_for_a_desktop();

} // namespace kansosen
