#pragma once

#include <cmath>

namespace kansosen::othello {

// Between people, for whom a lead of about 10 discs makes it 3 results in 4. docs/chances.md has
// the fit.
inline double expected_result(double discs, int empties) {
    return 1 / (1 + std::exp(-discs / (7.56 + 0.0435 * empties)));
}

} // namespace kansosen::othello
