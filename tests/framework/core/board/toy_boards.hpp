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
//
// Two more give their taps roles. Each has 3 by 3 cells, and counts its hands after the seat.
//
//   mills     Place your three stones on lines. A full row lets you take a stone: "c1xa3". Seat 1
//             may answer the first stone with "swap", which is a choice and no tap on the board.
//   wedges    Step a wedge ahead, or diagonally to take one in hand, or drop one: "*b2". On the far
//             row it may promote: "a2a3+". From a1 it may jump b2 and back over b3: "a1c3a3".
#pragma once

#include "core/plugins/game.hpp"

namespace kansosen::test {

// One of the above, or a bundled game.
Game board_game(std::string_view id);

// The library of the last two.
Library toy_moves();

} // namespace kansosen::test
