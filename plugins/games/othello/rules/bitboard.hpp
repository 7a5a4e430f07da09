// Sets of Othello squares. Bit 8 * row + column stands for a square: a1 is 0, h1 is 7, h8 is 63.
#pragma once

#include <bit>
#include <cstdint>

namespace kansosen::othello {

using Bitboard = std::uint64_t;

inline constexpr int board_width = 8;
inline constexpr int square_count = 64;

inline constexpr Bitboard column_a = 0x0101010101010101;
inline constexpr Bitboard column_h = column_a << 7U;
inline constexpr Bitboard row_1 = 0xFF;
inline constexpr Bitboard row_8 = row_1 << 56U;
inline constexpr Bitboard corners = (column_a | column_h) & (row_1 | row_8);

constexpr Bitboard bit(int square) {
    return Bitboard{1} << square;
}

constexpr int count(Bitboard squares) {
    return std::popcount(squares);
}

// Takes the lowest square out of a set that is not empty.
constexpr int pop_square(Bitboard& squares) {
    const int square = std::countr_zero(squares);
    squares &= squares - 1;
    return square;
}

constexpr Bitboard left_and_right_of(Bitboard squares) {
    return ((squares & ~column_h) << 1U) | ((squares & ~column_a) >> 1U);
}

constexpr Bitboard above_and_below(Bitboard squares) {
    return (squares << 8U) | (squares >> 8U);
}

constexpr Bitboard neighbours(Bitboard squares) {
    const Bitboard beside = left_and_right_of(squares);
    return beside | above_and_below(squares | beside);
}

} // namespace kansosen::othello
