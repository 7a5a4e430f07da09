// Parts of the board that move ordering looks at.
#pragma once

#include "othello/rules/board.hpp"

namespace kansosen::othello {

inline constexpr std::array<Bitboard, 4> quadrants{0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F00000000,
                                                   0xF0F0F0F000000000};

inline constexpr auto quadrant_of = [] {
    std::array<Bitboard, square_count> table{};
    for (int square = 0; square < square_count; ++square) {
        table[square] = quadrants[square / 32 * 2 + square % board_width / 4];
    }
    return table;
}();

inline constexpr auto around = [] {
    std::array<Bitboard, square_count> table{};
    for (int square = 0; square < square_count; ++square) {
        table[square] = neighbours(bit(square));
    }
    return table;
}();

// The quadrants that have an odd number of empty squares.
constexpr Bitboard odd_quadrants(const Board& board) {
    Bitboard odd = 0;
    for (const Bitboard quadrant : quadrants) {
        odd |= count(board.empty() & quadrant) % 2 != 0 ? quadrant : 0;
    }
    return odd;
}

} // namespace kansosen::othello
