// Why a move was worse than the best: what holds in any game, and what the game adds.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// The most telling first. None for a best move, and only its cost for a good one.
std::vector<Explanation> explain(const Position& position, const Verdict& verdict);

// For a puzzle whose start the side that was chosen is proved to lose. `best` is seat 0's best.
std::optional<Explanation> wrong_side(const MoveValue& best, Seat chosen);

} // namespace kansosen
