// Proves more than one question to the analyst can. Where all but a few moves are settled, as after
// a threat, it asks again about the position after each of those few.
#pragma once

#include "core/analysis/analysis.hpp"

namespace kansosen {

// As Analysis::ask(), for a purpose other than advice.
[[nodiscard]] SearchTicket prove_moves(const Analysis& analysis, const LineOfPlay& line,
                                       Purpose purpose, Analysis::Listener listener);

} // namespace kansosen
