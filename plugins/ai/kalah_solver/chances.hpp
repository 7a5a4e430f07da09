#pragma once

#include <cmath>

namespace kansosen::kalah {

// For an estimated final margin, between strong players. docs/chances.md has the fit.
inline double expected_result(double margin) {
    return 1 / (1 + std::exp(-margin / 2.5));
}

} // namespace kansosen::kalah
