// Proves what it can about a position's moves, if the end of the game is within reach.
#pragma once

#include "general/table.hpp"
#include "general/task.hpp"

namespace kansosen::general {

struct Proofs {
    Values values; // Of the moves whose result is proved, best first.
    // Whether nothing is left to estimate: every move has a value, or the task wants only the
    // best, and that is the first.
    bool is_complete = false;
};

// `expected_nodes` is about what the meter allows, even if it is a clock. It gives up early when
// the end seems further off than that, unless it is UINT64_MAX.
Proofs prove_endgame(const Task& task, Table& table, Meter& meter, std::uint64_t expected_nodes);

} // namespace kansosen::general
