// How this build differs from the usual desktop one. Only edition.cpp sees the CMake options, so
// changing one rebuilds little.
#pragma once

#include "core/base/paths.hpp"

namespace kansosen {

// Android's way of working, wherever it runs: no worker, and no folder of bundled plugins.
bool is_mobile();

// False if only the bundled plugins may be loaded, as Google Play requires.
bool takes_added_plugins();

// A mobile build's bundled plugins. They stay inside the package, where only the system's loader
// can find them, so each is a bare file name.
const std::vector<Path>& packed_libraries();
bool is_packed(const Path& library);

// Whether plugins/reserved-ids.txt has this line, such as "ai/random".
bool is_reserved_id(const std::string& kind_and_id);

} // namespace kansosen
