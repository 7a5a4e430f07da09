// Replaces a damaged file with what can still be read from it, and from its recent copy.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

// Reads the whole file, and does nothing if it is sound. Otherwise the file and its journals are
// renamed, unchanged, and the notice for the user is returned. The replacement is complete before
// anything moves, so a recovery that fails can be tried again.
Text recover(const Path& path);

// Makes the file if there has never been one. It appears whole, so an empty file is a damaged one.
// Throws KS_DAMAGED for that, and for a file that has gone while its copy has not.
void make_or_require_file(const Path& path);

} // namespace kansosen::sqlite
