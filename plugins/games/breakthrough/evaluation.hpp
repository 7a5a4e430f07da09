// Who is ahead, in hundredths of a piece. The weights are judged, not fitted.
#pragma once

#include "board.hpp"

namespace kansosen::breakthrough {

// For a win that the next two moves cannot prevent.
inline constexpr int decisive = 3000;

inline int assets(const Board& board, Seat seat) {
    const Bitboard own = board.pieces[seat];
    const Bitboard guarded = own & board.attacks(seat);
    // Those that cannot be captured for nothing.
    const Bitboard safe = guarded | (own & ~board.attacks(other(seat)));
    const auto rows_from_goal = [&](int rows) { return board.row(seat, board.size - 1 - rows); };
    return 100 * std::popcount(own) + 4 * std::popcount(guarded) +
           22 * std::popcount(own & board.row(seat, 0)) + // The last line of defence.
           10 * std::popcount(safe & rows_from_goal(4)) +
           22 * std::popcount(safe & rows_from_goal(3)) +
           60 * std::popcount(safe & rows_from_goal(2));
}

// For the side to move.
inline int estimate_lead(const Board& board) {
    const Seat mover = board.turn;
    const Seat waiter = other(mover);
    if ((board.pieces[mover] & board.row(mover, board.size - 2)) != 0) {
        return decisive;
    }
    const Bitboard runners = board.pieces[waiter] & board.row(waiter, board.size - 2);
    const Bitboard attacked = board.pieces[waiter] & board.attacks(mover);
    if ((runners & ~attacked) != 0 || std::popcount(runners) > 1) {
        return -decisive;
    }
    const bool wins_a_piece = (attacked & ~board.attacks(waiter)) != 0;
    return assets(board, mover) - assets(board, waiter) + (wins_a_piece ? 80 : 5);
}

// Every move lowers the sum of the pieces' distances from their far rows.
inline int steps_to_go(const Board& board) {
    int total = 0;
    for (const Seat seat : {white, black}) {
        for (int steps = 0; steps < board.size; ++steps) {
            total += (board.size - 1 - steps) *
                     std::popcount(board.pieces[seat] & board.row(seat, steps));
        }
    }
    return total;
}

} // namespace kansosen::breakthrough
