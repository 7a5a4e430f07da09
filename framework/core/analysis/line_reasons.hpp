// Pieces and turns that the analyst's two lines differ in. docs/reasons.md has the rules.
#pragma once

#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// Both lines are legal and not empty. Each of these may throw GameFault.

// For a game without scores, whose pieces are those that its view shows.
std::optional<Explanation> piece_reason(const Position& position, const Comparison& lines);

std::optional<Explanation> extra_turn_reason(const Position& position, const Comparison& lines);

} // namespace kansosen
