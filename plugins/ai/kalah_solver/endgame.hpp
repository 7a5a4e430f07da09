// The exact margin of every position with few seeds, worked out when first asked for and kept for
// the whole process. That work counts no nodes, so no answer depends on what was asked before.
#pragma once

#include "pits.hpp"
#include "work.hpp"

namespace kansosen::kalah {

inline constexpr int endgame_seeds = 14;

// For at most `endgame_seeds`. Any thread.
int endgame_margin(const Pits& pits, Work& work);

} // namespace kansosen::kalah
