// Answers one request.
#pragma once

#include "plan.hpp"
#include "solver/openings.hpp"
#include "solver/solver.hpp"

namespace kansosen::connect_four {

// If it is stopped or the plan's limits run out, it answers with what it has proved so far, and
// with estimates for the other moves.
Report think(const Board& board, const Request& request, const Plan& plan, Openings openings,
             Solver& solver, const SearchHost& host);

} // namespace kansosen::connect_four
