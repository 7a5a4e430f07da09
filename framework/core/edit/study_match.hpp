#pragma once

#include "core/record/match.hpp"

namespace kansosen {

// An edited position, to be reviewed. The same position always gets the same id, so that its
// analysis and variations are there when it is set up again.
Match study_of(const LineOfPlay& line);

} // namespace kansosen
