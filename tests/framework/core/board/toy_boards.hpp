// Small games whose boards use what the view offers. A position is a character for each cell and
// then the seat to move, as in "x..o 0".
//
//   hexagons  Put a piece on any free cell of a rhombus of 5 by 5 hexagons.
//   stones    The same on the crossings of 15 by 15 lines.
//   runners   On 5 by 5 squares, step straight ahead, capture diagonally, or hop over a piece of
//             your own by three taps. Seat 0 moves up. Moves are like "a1a2" and "a1a2a3".
//   columns   Drop a disc into one of 5 columns of 4. A heap under each counts its discs.
//   pits      Sow one of 12 pits, "1" to "12", round a board with two stores.
//   slats     Put a piece on one of two long, narrow cells: "a1" lies and "b1" stands.
#pragma once

#include "core/plugins/game.hpp"

namespace kansosen::test {

// One of the above, or a bundled game.
Game board_game(std::string_view id);

} // namespace kansosen::test
