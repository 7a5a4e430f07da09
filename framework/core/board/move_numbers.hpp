// Numbers on the pieces that moves have placed. Anything may throw GameFault.
#pragma once

#include "core/record/line_of_play.hpp"

#include <map>

namespace kansosen {

// Whether each move places a piece that stays in its cell, if perhaps not in its colour. It is
// found from the views of a random game.
bool places_lasting_pieces(const Position& start);

struct Placement {
    std::size_t number = 0; // Of the move.
    Piece piece{};          // As it was placed.
};

// By the index of the cell in the viewer's view.
using Placements = std::map<std::size_t, Placement>;

// Of the pieces that are on the board at the end of the line.
Placements placements_in(const LineOfPlay& line, Seat viewer);

// The view of the line's end, with the numbers as its pieces' labels.
View numbered_view(View view, const Placements& placements);

// The whole line at a glance: the start, with each piece numbered and as it was placed.
View diagram_view(const LineOfPlay& line, Seat viewer);

} // namespace kansosen
