// Which move an endgame search tries first. It needs any move that passes the threshold, not the
// best, so a move promises more the likelier it is to pass and the smaller the tree behind it.
// The weights gave the fewest nodes over 100 self-play positions with 16 empty squares.
#pragma once

#include "search/children.hpp"
#include "search/regions.hpp"

namespace kansosen::othello {

// The empty squares beside the discs of the side that has just moved: replies still to come.
inline int exposure_of(const Child& child) {
    return count(neighbours(child.opponent) & child.board().empty());
}

// Where an evaluation would cost more than it saves.
inline int quick_promise(const Child& child, Bitboard odd) {
    const Bitboard square = bit(child.square);
    const bool fills_region = (around[child.square] & child.board().empty()) == 0;
    return -11 * count(child.moves) - 8 * count(child.moves & corners) - exposure_of(child) +
           4 * count(square & corners) + 3 * count(square & odd) + (fills_region ? 2 : 0);
}

// `lead` is how far the move's estimate lies above the threshold. The result is a Score too.
inline int informed_promise(const Child& child, Score lead) {
    // Past this lead the move is nearly sure to pass, and more matters less.
    constexpr Score safe = 6 * per_disc;
    const int replies = count(child.moves);
    return std::min(lead, safe) + std::max(lead - safe, 0) / 2 - replies * 3 * per_disc / 2 +
           std::max(4 - replies, 0) * per_disc - exposure_of(child) * per_disc / 4;
}

} // namespace kansosen::othello
