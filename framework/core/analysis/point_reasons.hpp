// Points that a move loses by force within a few turns. docs/reasons.md has the rules.
#pragma once

#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// Both lines are legal and not empty. Throws GameFault.
std::optional<Explanation> point_reason(const Position& position, const Comparison& lines);

} // namespace kansosen
