// Runs the conformance suites on a library, each check in a worker of its own.
#pragma once

#include "core/loading/validation.hpp"

namespace kansosen {

// Any thread. It takes seconds, and loads nothing into this process unless it is `in_process`. A
// library that does not load fails the check "load". Throws InvalidInput for a check or an option
// that the library lacks, and Error if the worker cannot start.
Validation validate_library(const Path& path, const ValidationSetup& setup);

} // namespace kansosen
