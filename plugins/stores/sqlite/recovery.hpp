// Replaces a damaged file with what can still be read from it.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

// Reads the whole file, and does nothing if it is sound. Otherwise the file and its journals are
// renamed, unchanged, and the notice for the user is returned. The replacement is complete before
// anything moves, so a recovery that fails can be tried again.
Text recover(const Path& path);

// For a missing file, which may be only between the two renames of a recovery elsewhere.
void await_recovery(const Path& path);

} // namespace kansosen::sqlite
