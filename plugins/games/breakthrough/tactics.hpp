// Small searches that settle exchanges and races.
#pragma once

#include "board.hpp"

namespace kansosen::breakthrough {

// A capture that leaves the side to move a piece up, if both sides capture for as long as it pays.
std::optional<Move> winning_capture(const Board& board);

struct Race {
    bool is_settled = true;   // False if the search's fixed work ran out.
    std::vector<Move> line{}; // To the far row. Empty if there is no such piece.
};

// Looks for a piece of the seat's that reaches the far row first by moving on every turn, whatever
// the other side does.
Race unstoppable_runner(const Board& board, Seat seat);

// How many moves the piece on that square needs to reach its far row.
constexpr int steps_left(const Board& board, Seat seat, int square) {
    return seat == white ? board.size - 1 - square / stride : square / stride;
}

} // namespace kansosen::breakthrough
