// A solver too plain to be wrong, against which an AI's proofs are checked.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

// How the game ends after a move, for the side that plays it, when both sides play their best. An
// outright win beats any margin, and the sooner the better.
struct Solution {
    ks_verdict verdict = KS_UNDECIDED;
    bool outright = false;
    double margin = 0;
    int plies = 0; // With the move itself. Only an outright end has one best length.

    [[nodiscard]] bool is_better_than(const Solution& other) const;
};

// Nothing if that takes more than `most_positions`.
std::optional<Solution> solve_by_brute_force(const Position& position, Move move,
                                             std::int64_t most_positions);

} // namespace kansosen
