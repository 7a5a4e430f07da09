#pragma once

#include "solver/openings.hpp"

namespace kansosen::connect_four {

// The table in openings.bin, which the build embeds.
Openings built_in_openings();

} // namespace kansosen::connect_four
