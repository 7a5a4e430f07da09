// Outright wins, a few moves away, that a move misses or allows. docs/reasons.md has the rules.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// The verdict's lines are legal and not empty. Each of these may throw GameFault.

// Asks nothing of the analyst, who may value a win at once no higher than a later one.
std::optional<Explanation> immediate_win_missed(const Position& position, const Verdict& verdict);

std::optional<Explanation> short_win_missed(const Position& position, const Verdict& verdict);
std::optional<Explanation> short_win_allowed(const Position& position, const Verdict& verdict);

} // namespace kansosen
