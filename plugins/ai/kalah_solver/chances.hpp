#pragma once

#include <cmath>

namespace kansosen::kalah {

// For an estimated final margin, with that many seeds in the pits. docs/chances.md has the fit.
inline double expected_result(double margin, int seeds) {
    return 1 / (1 + std::exp(-margin / (2.5 + 0.0 * seeds)));
}

} // namespace kansosen::kalah
