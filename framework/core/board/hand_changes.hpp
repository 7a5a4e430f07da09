// Pieces that travel between the board and a hand, though no tap says so.
#pragma once

#include "core/board/piece_changes.hpp"

namespace kansosen {

// Makes a piece that appears slide from a hand that shrank, and one that leaves slide to a hand
// that grew. The slide replaces the hand's own change, and goes last.
void link_hands(const View& before, const View& after, std::vector<PieceChange>& changes);

} // namespace kansosen
