// The units of a search.
#pragma once

#include "othello/rules/board.hpp"

namespace kansosen::othello {

// A final margin for the side to move, in parts of a disc. The endgame search counts whole discs.
using Score = int;
inline constexpr Score per_disc = 64;
inline constexpr Score top_score = square_count * per_disc;
inline constexpr Score unbounded = top_score + 1;

// Neither is a square. The pass has the number that the game plugin gives it.
inline constexpr int pass_move = square_count;
inline constexpr int no_move = square_count + 1;

// How sure a search must be before it skips a branch: from 0 up to `certain`, which skips none.
using Certainty = int;
inline constexpr Certainty certain = 5;

// How far a search looks. A depth of as many plies as there are empty squares reaches the end,
// because passes are not counted.
struct Reach {
    int depth = 0;
    Certainty certainty = certain;

    [[nodiscard]] constexpr bool covers(const Reach& other) const {
        return depth >= other.depth && certainty >= other.certainty;
    }

    auto operator<=>(const Reach&) const = default;
};

constexpr int empties_of(const Board& board) {
    return count(board.empty());
}

} // namespace kansosen::othello
