// Checks what an AI says its moves are worth. Each is about the trial's last ask().
#pragma once

#include "core/conformance/strategy/brute_force.hpp"
#include "core/conformance/strategy/strategy_trial.hpp"

#include <map>

namespace kansosen {

using Solutions = std::map<Move, Solution>;

// Of the legal moves that brute force settles in about a millisecond each.
Solutions quick_solutions(const Position& position);

// Every move of `asked` has a value, and they come best first.
void check_every_move_is_valued(const StrategyTrial& trial, const Position& position,
                                const std::vector<Move>& asked, const Report& report);

void check_proofs(const StrategyTrial& trial, const Position& position, const Report& report,
                  const Solutions& solutions);

// For the answer to an `exact` request, where `solutions` has every move.
void check_is_solved(const StrategyTrial& trial, const Position& position, const Report& report,
                     const Solutions& solutions);

} // namespace kansosen
