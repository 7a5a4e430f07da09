#pragma once

#include <kansosen/abi/library.h>

#include <string_view>

namespace kansosen {

// Throws Error, naming the first field that breaks the ABI's rules. After it, the host can read the
// tables without further checks.
void check_tables(const ks_library& library);

// Lower-case letters, digits and hyphens, from 1 to 64 of them.
bool is_plugin_id(std::string_view text);

} // namespace kansosen
