// Discs that can never be turned, which bound the final score.
#pragma once

#include "othello/rules/board.hpp"

namespace kansosen::othello {

// By one side's discs on an edge, then the other's: which of the first side's are there for good.
using EdgeStability = std::array<std::array<std::uint8_t, 256>, 256>;
const EdgeStability& edge_stability();

namespace detail {

// The squares whose line in this direction has no empty square. `first` and `last` are the edges
// where such a line begins and ends.
template <unsigned Step>
constexpr Bitboard on_full_lines(Bitboard empty, Bitboard first, Bitboard last) {
    Bitboard up = empty;
    Bitboard down = empty;
    Bitboard may_rise = ~first;
    Bitboard may_fall = ~last;
    for (unsigned distance = Step; distance <= 4 * Step; distance *= 2) {
        up |= may_rise & (up << distance);
        down |= may_fall & (down >> distance);
        may_rise &= may_rise << distance;
        may_fall &= may_fall >> distance;
    }
    return ~(up | down);
}

inline Bitboard stable_on_edges(const EdgeStability& edges, Bitboard own, Bitboard other) {
    const auto on_column = [&](unsigned column) {
        constexpr Bitboard to_row = 0x0102040810204080;
        const Bitboard row = edges[((own >> column) & column_a) * to_row >> 56U]
                                  [((other >> column) & column_a) * to_row >> 56U];
        // Copies the byte to every row, keeps the diagonal, and carries each bit to the row's end.
        return ((((row * column_a) & 0x8040201008040201U) + 0x7F7F7F7F7F7F7F7FU) & column_h) >>
               (7 - column);
    };
    return edges[own & row_1][other & row_1] | Bitboard{edges[own >> 56U][other >> 56U]} << 56U |
           on_column(0) | on_column(7);
}

} // namespace detail

// Some of the stable discs among `own`: those that the edge alone secures, and inner ones that on
// each of their four lines either have a stable neighbour or no empty square.
[[gnu::always_inline]] inline Bitboard stable_discs(const EdgeStability& edges, Bitboard own,
                                                    Bitboard other) {
    const Bitboard empty = ~(own | other);
    const Bitboard inner = own & ~(column_a | column_h | row_1 | row_8);
    const Bitboard across = detail::on_full_lines<1>(empty, column_a, column_h);
    const Bitboard down = detail::on_full_lines<8>(empty, 0, 0);
    const Bitboard down_left = detail::on_full_lines<7>(empty, column_h, column_a);
    const Bitboard down_right = detail::on_full_lines<9>(empty, column_a, column_h);
    Bitboard stable = detail::stable_on_edges(edges, own, other) |
                      (inner & across & down & down_left & down_right);
    for (Bitboard before = 0; stable != before;) {
        before = stable;
        stable |= inner & (across | stable << 1U | stable >> 1U) &
                  (down | stable << 8U | stable >> 8U) & (down_left | stable << 7U | stable >> 7U) &
                  (down_right | stable << 9U | stable >> 9U);
    }
    return stable;
}

} // namespace kansosen::othello
