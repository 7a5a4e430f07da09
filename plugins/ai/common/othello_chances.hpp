#pragma once

#include <cmath>

namespace kansosen::othello {

// Between people, for whom a lead is safer the fewer squares are left. At the start 10 discs make
// it 3 results in 4, and with 20 empty squares 4.5 do. This is a model, not a measurement.
inline double expected_result(double discs, int empties) {
    return 1 / (1 + std::exp(-discs / (1.5 + 0.13 * empties)));
}

} // namespace kansosen::othello
