// A quick estimate of the final margin.
#pragma once

#include "board.hpp"

namespace kansosen::kalah {

inline constexpr int evaluation_per_seed = 100;

// What one side could gain with its next move.
struct Chances {
    int extra_turns = 0;
    int largest_capture = 0;
};

// Leaves out the rare handfuls that go right round the board.
inline Chances chances_of(const Board& board, Seat seat) {
    Chances chances;
    for (int pit = 0; pit < pit_count; ++pit) {
        const int last = pit + board.seeds(seat, pit);
        if (last == store) {
            ++chances.extra_turns;
        } else if (last < store && last != pit && board.seeds(seat, last) == 0) {
            chances.largest_capture =
                std::max(chances.largest_capture, board.seeds(other(seat), pit_count - 1 - last));
        }
    }
    return chances;
}

// For the side to move. The weights are judged, not fitted.
inline int estimate_margin(const Board& board) {
    const Seat mover = board.turn;
    const Seat waiter = other(mover);
    const Chances own = chances_of(board, mover);
    const Chances theirs = chances_of(board, waiter);
    const int in_play = board.seeds_in_pits(mover) + board.seeds_in_pits(waiter);
    const int guess = 25 * (board.seeds_in_pits(mover) - board.seeds_in_pits(waiter)) +
                      100 * own.extra_turns - 50 * theirs.extra_turns + 80 * own.largest_capture -
                      25 * theirs.largest_capture + 3 * in_play;
    const int at_stake = evaluation_per_seed * in_play;
    return evaluation_per_seed * (board.seeds(mover, store) - board.seeds(waiter, store)) +
           std::clamp(guess, -at_stake, at_stake);
}

} // namespace kansosen::kalah
