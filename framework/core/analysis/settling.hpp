// Joins what is known about a position where a move was played: the first look, the value of the
// position that followed, and second looks where a verdict hangs on them.
#pragma once

#include "core/analysis/findings.hpp"
#include "core/analysis/grading.hpp"

namespace kansosen {

struct Choice {
    Move played = 0;
    std::vector<Move> twins{}; // Alike to it by symmetry.
    // Its worth as seen from the position after it, if that is known.
    std::optional<MoveValue> hindsight{};
};

struct Settlement {
    GradedMoves moves;
    // The moves to ask about again, in ascending order. Until there are none, `moves` may change.
    std::vector<Move> doubts{};
};

// The same findings always give the same answer, and second looks that it did not ask for are
// ignored. `all_points` is points_at_stake(). May throw GameFault.
Settlement settle(const Position& position, const Findings& findings, const Choice& choice,
                  double all_points);

} // namespace kansosen
