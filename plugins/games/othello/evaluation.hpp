// A quick estimate of the final margin, from what players are taught to look at. The weights
// are judged, not fitted. Only their overall size was measured: it makes the estimate about the
// mean final margin in depth-3 self-play from random openings.
#pragma once

#include "rules/board.hpp"

#include <algorithm>

namespace kansosen::othello {

inline constexpr int evaluation_per_disc = 100;

namespace detail {

// Discs on an edge that can never be turned: those in an unbroken run from a corner, and those on a
// full edge.
constexpr Bitboard stable_edge_discs(Bitboard own, Bitboard empty) {
    constexpr Bitboard rows = row_1 | row_8;
    constexpr Bitboard columns = column_a | column_h;
    Bitboard stable = own & corners;
    for (Bitboard known = 0; known != stable;) {
        known = stable;
        stable |= own & ((left_and_right_of(known) & rows) | (above_and_below(known) & columns));
    }
    for (const Bitboard edge : {row_1, row_8, column_a, column_h}) {
        stable |= (edge & empty) == 0 ? own & edge : 0;
    }
    return stable;
}

// What one of something is worth on an empty board and on a full one, in hundredths of a disc.
struct Weight {
    int early;
    int late;
};

// The worth of one side's position, whose legal moves are `moves`.
constexpr int assets(const Board& board, Bitboard moves) {
    const Bitboard own = board.mover;
    const Bitboard empty = board.empty();
    const Bitboard open_corners = corners & empty;
    const Bitboard x_squares = above_and_below(left_and_right_of(open_corners));
    const Bitboard c_squares = left_and_right_of(open_corners) | above_and_below(open_corners);
    const int mobility = count(moves);

    Weight total{0, 0};
    const auto add = [&total](int amount, Weight weight) {
        total.early += amount * weight.early;
        total.late += amount * weight.late;
    };
    add(mobility, {110, 75});
    add(std::min(mobility, 5), {270, 100});           // The first few moves matter most.
    add(count(own & neighbours(empty)), {-125, -40}); // The frontier.
    add(count(own & corners), {2160, 170});
    add(count(moves & corners), {720, 170});
    add(count(own & x_squares), {-1980, -130});
    add(count(own & c_squares), {-450, -50});
    add(count(stable_edge_discs(own, empty)), {270, 95});
    add(count(own), {-55, 30});

    const int empties = count(empty);
    return (total.early * empties + total.late * (square_count - empties)) / square_count;
}

} // namespace detail

// For the side to move, whose legal moves are `moves`.
constexpr int estimate_margin(const Board& board, Bitboard moves) {
    constexpr int limit = square_count * evaluation_per_disc;
    const Board turned = board.after_pass();
    return std::clamp(detail::assets(board, moves) - detail::assets(turned, turned.moves()), -limit,
                      limit);
}

} // namespace kansosen::othello
