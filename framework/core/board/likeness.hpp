// The two halves of a symmetry: a board that maps onto itself, and rules that see no difference.
#pragma once

#include "core/board/board_geometry.hpp"

#include <kansosen/sdk/position.hpp>

#include <map>

namespace kansosen {

// Where each target goes, or none if the board has no such symmetry. Bit 0 of `kind` mirrors left
// and right, bit 1 top and bottom, and bit 2 swaps the axes.
std::optional<std::map<Target, Target>> turned_targets(const std::vector<TargetArea>& areas,
                                                       unsigned kind);

// Whether they agree in the turn, the scores, and the winner or the number of moves.
bool stand_alike(const Position& one, const Position& other);

} // namespace kansosen
