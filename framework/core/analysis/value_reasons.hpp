// What the analyst's values alone say against a move. None of it points at the board.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// Only what the analyst has proved.
std::vector<Explanation> outcome_reasons(const Position& position, const Verdict& verdict);

std::optional<Explanation> cost_reason(const ks_game& game, const Verdict& verdict);

// For an analyst that counts no points, or a loss of less than one.
std::optional<Explanation> chances_reason(const Verdict& verdict);

// For when nothing else can be said.
Explanation preference_reason(const Position& position, const Verdict& verdict);

} // namespace kansosen
