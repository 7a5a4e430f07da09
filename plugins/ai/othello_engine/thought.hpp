// One request, from its first stage to its last report.
#pragma once

#include "plan.hpp"

#include "othello/rules/diagram.hpp"

namespace kansosen::othello {

void think(Team& team, const Diagram& position, const Request& request, const Plan& plan,
           const SearchHost& host);

} // namespace kansosen::othello
