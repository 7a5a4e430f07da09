// How many discs a move on the last empty square turns. With no other gap, the mover's discs alone
// decide that, so a small table answers for each line.
#pragma once

#include "othello/rules/board.hpp"

namespace kansosen::othello {
namespace detail {

// By the move's place on a line of eight, and the mover's discs on it.
inline constexpr auto flips_on_line = [] {
    std::array<std::array<std::uint8_t, 256>, board_width> table{};
    for (unsigned place = 0; place < board_width; ++place) {
        for (unsigned own = 0; own < 256; ++own) {
            const unsigned above = own >> (place + 1);
            const unsigned below = own & ((1U << place) - 1);
            table[place][own] =
                static_cast<std::uint8_t>((above != 0 ? std::countr_zero(above) : 0) +
                                          (below != 0 ? place - std::bit_width(below) : 0));
        }
    }
    return table;
}();

inline constexpr auto diagonals_through = [] {
    std::array<std::array<Bitboard, 2>, square_count> table{};
    for (int square = 0; square < square_count; ++square) {
        const Rays& from = rays[square];
        table[square] = {from.rising[1] | from.falling[1], from.rising[3] | from.falling[3]};
    }
    return table;
}();

} // namespace detail

constexpr int last_flip_count(Bitboard own, int square) {
    const auto column = static_cast<unsigned>(square) % board_width;
    const auto row = static_cast<unsigned>(square) / board_width;
    const auto& by_column = detail::flips_on_line[column];
    const auto& diagonals = detail::diagonals_through[square];
    // Each multiplication gathers a line into the top byte.
    return by_column[(own >> (row * board_width)) & row_1] +
           detail::flips_on_line[row][((own >> column) & column_a) * 0x0102040810204080U >> 56U] +
           by_column[(own & diagonals[0]) * column_a >> 56U] +
           by_column[(own & diagonals[1]) * column_a >> 56U];
}

} // namespace kansosen::othello
