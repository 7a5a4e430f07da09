// Which move an endgame search tries first. It needs any move that passes the threshold, not the
// best, so a move promises more the likelier it is to pass and the smaller the tree behind it.
// The numbers here gave the quickest solves of self-play positions with 18 to 24 empty squares.
#pragma once

#include "search/children.hpp"
#include "search/regions.hpp"

#include <cstdlib>

namespace kansosen::othello {

// Where even the small evaluation would cost more than it saves. `odd` is odd_quadrants() before
// the move.
[[gnu::always_inline]] inline int last_promise(int square, const Board& after, Bitboard replies,
                                               Bitboard odd) {
    const bool fills_region = (around[square] & after.empty()) == 0;
    return -8 * count(replies) - 4 * count(replies & corners) + 2 * count(bit(square) & corners) +
           3 * count(bit(square) & odd) + (fills_region ? 3 : 0);
}

// `lead` is how far the move's estimate lies above the threshold. The result is a Score too.
[[gnu::always_inline]] inline Score informed_promise(const Board& after, Bitboard replies,
                                                     Score lead) {
    // Past this lead the move is nearly sure to pass, and more matters less.
    constexpr Score safe = 13 * per_disc;
    const int replies_to_come = count(neighbours(after.opponent) & after.empty());
    return std::min(lead, safe) + std::max(lead - safe, 0) / 2 - 140 * count(replies) +
           20 * std::max(4 - count(replies), 0) - 24 * replies_to_come;
}

// What MoveWeights adds to an informed promise, which has counted the replies already.
[[gnu::always_inline]] inline Score small_evaluation_share(int promise, Bitboard replies) {
    return 3 * promise + 50 * count(replies);
}

// The promise of having to prove two things. Work doubles for every 4.5 discs less of promise, so
// this is a smooth minimum.
inline Score promise_of_both(Score first, Score second) {
    constexpr Score apart = 18 * per_disc;
    const Score overlap = std::max(apart - std::abs(first - second), 0);
    return std::min(first, second) - overlap * overlap / (4 * apart);
}

// How far to look beyond a node's moves before choosing: further, the more work is at stake.
inline int plies_worth_looking(int empties, Score best_promise, bool expects_cut) {
    // In sixteenths of an empty square.
    const int work =
        16 * empties - std::max(best_promise + 14 * per_disc, 0) / 32 - (expects_cut ? 0 : 48);
    constexpr std::array<int, 4> pays_from{220, 260, 290, 330};
    return static_cast<int>(
        std::ranges::count_if(pays_from, [work](int least) { return work >= least; }));
}

} // namespace kansosen::othello
