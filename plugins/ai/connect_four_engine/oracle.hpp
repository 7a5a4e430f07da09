// What the engine can prove, from the opening table or by search. How much it says depends on the
// position alone, never on what the solver happens to remember.
#pragma once

#include "solver/openings.hpp"
#include "solver/solver.hpp"

namespace kansosen::connect_four {

// A score, as rounded() gives it for `least_exact`.
struct Proof {
    Score score = 0;
    Score least_exact = 1;

    [[nodiscard]] bool tells_length() const { return std::abs(score) >= least_exact; }
};

class Oracle {
public:
    Oracle(Openings openings, Solver& solver) : m_openings(openings), m_solver(solver) {}

    // Who wins, and nothing more.
    Proof result(const Board& board);

    // Also how soon, unless that would take too long to prove.
    Proof result_and_length(const Board& board);

    // Only if a win or a loss can be forced within so many plies.
    std::optional<Proof> result_within(const Board& board, int plies);

    // The columns of best play: to the end if that is cheap to find, or else the first few.
    std::vector<int> line(const Board& board, Proof proof);

private:
    Proof prove(const Board& board, Score least_exact);
    bool reaches(const Board& board, Score target);
    Holes best_move(const Board& board, Proof proof);

    Openings m_openings;
    Solver& m_solver;
};

} // namespace kansosen::connect_four
