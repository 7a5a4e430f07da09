// The names of openings. abi/openings.h gives the rules. Texts are literals, or otherwise live
// until the process ends.
#pragma once

#include "../abi/openings.h"
#include "text.hpp"

#include <vector>

namespace kansosen {

struct NamedOpening {
    const char* name = nullptr;
    const char* moves = nullptr;
    const char* start = nullptr;
};

} // namespace kansosen
