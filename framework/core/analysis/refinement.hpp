// How a longer search of a position replaces what was known of it. A proof is never given up, and
// an estimate only for one that had more work.
#pragma once

#include "core/analysis/findings.hpp"

namespace kansosen {

// The depth that every unproved move has reached. 0 if all are proved.
std::uint32_t open_depth(const MoveValues& values);

// Adds the report of a search that took `nodes`. It may be about only some of the moves, and then
// only its proofs count. Answers whether its estimates were taken.
bool refine(Findings& known, const MoveValues& report, std::uint64_t nodes);

// Adds a move that is proved to be the best, so that no estimate ranks above it.
void refine_by_best(Findings& known, const MoveValue& best);

// What is known of later positions, once those on the best lines of a position's solved moves have
// been told their exact results. Only those that change are given.
std::vector<std::pair<Position, Findings>> refined_along_lines(const Position& position,
                                                               const MoveValues& values,
                                                               const PositionFindings& known);

} // namespace kansosen
