// The rest of what the network sees: where each side may play. Patterns of discs alone cannot tell.
#pragma once

#include "evaluation/patterns.hpp"

namespace kansosen::othello {

// For each side: how many moves it has, and each edge's discs with the squares that it may play
// there. An edge's number has a byte for each colour, and such a square is set in both.
inline constexpr std::uint32_t mobility_rows = 32;
inline constexpr std::uint32_t edge_rows = 256 * 256;
inline constexpr std::uint32_t first_side_row = first_rows.back();

// For each quadrant: how many squares are empty, and how many of those each side and both may play.
// That is what decides parity.
inline constexpr std::uint32_t quadrant_rows = 17 * 8 * 8 * 8;
inline constexpr std::uint32_t first_quadrant_row =
    first_side_row + 2 * (mobility_rows + edge_rows);

// For each corner, a number in base 6. A square is the mover's, the opponent's, or else is open to
// neither, the mover, the opponent or both.
inline constexpr std::string_view corner_shape = "a1b1a2b2c1a3";
inline constexpr std::uint32_t corner_rows = 6 * 6 * 6 * 6 * 6 * 6;
inline constexpr std::uint32_t first_corner_row = first_quadrant_row + quadrant_rows;

inline constexpr std::uint32_t row_count = first_corner_row + corner_rows;
inline constexpr int feature_count = placement_count + 2 * 5 + 4 + 4;

// By board row and its squares: what they add to the four corners' numbers, in 16 bits each.
inline constexpr std::array<std::array<std::uint64_t, 256>, board_width> corner_table = [] {
    std::array<std::array<std::uint64_t, 256>, board_width> table{};
    for (unsigned corner = 0; corner < 4; ++corner) {
        std::uint64_t weight = std::uint64_t{1} << (16 * corner);
        for (std::size_t i = 0; i < corner_shape.size(); i += 2, weight *= 6) {
            const int column = (corner_shape[i] - 'a') ^ ((corner & 1U) != 0 ? 7 : 0);
            const int row = (corner_shape[i + 1] - '1') ^ ((corner & 2U) != 0 ? 7 : 0);
            for (unsigned squares = 0; squares < 256; ++squares) {
                table[row][squares] += ((squares >> column) & 1U) * weight;
            }
        }
    }
    return table;
}();

// The squares on each of the four edges, in the low bytes of four 16-bit numbers.
[[gnu::always_inline]] inline std::uint64_t on_edges(Bitboard squares) {
    constexpr Bitboard column_to_row = 0x0102040810204080;
    return (squares & row_1) | (squares >> 56U) << 16U |
           ((squares & column_a) * column_to_row >> 56U) << 32U |
           (((squares >> 7U) & column_a) * column_to_row >> 56U) << 48U;
}

// Always inlined, so that it is compiled for the caller's instruction set.
template <class Visit>
[[gnu::always_inline]] inline void for_each_move_row(const Board& board, Bitboard moves,
                                                     Bitboard replies, Visit visit) {
    const std::uint64_t discs = on_edges(board.mover) | on_edges(board.opponent) << 8U;
    std::size_t first = first_side_row;
#pragma GCC unroll 2
    for (const Bitboard side : {moves, replies}) {
        visit(first + std::min<std::size_t>(count(side), mobility_rows - 1));
        first += mobility_rows;
        const std::uint64_t edges = discs | on_edges(side) * 0x0101U;
#pragma GCC unroll 4
        for (const unsigned shift : {0U, 16U, 32U, 48U}) {
            visit(first + ((edges >> shift) & 0xFFFFU));
        }
        first += edge_rows;
    }

    const Bitboard empty = board.empty();
#pragma GCC unroll 4
    for (const unsigned shift : {0U, 4U, 32U, 36U}) {
        const auto within = [shift](Bitboard squares) {
            return static_cast<std::size_t>(
                std::popcount(static_cast<std::uint32_t>(squares >> shift) & 0x0F0F0F0FU));
        };
        // Eight moves in one quadrant are too rare to need rows of their own.
        visit(first_quadrant_row + within(empty) * 512 + within(moves) % 8 * 64 +
              within(replies) % 8 * 8 + within(moves & replies) % 8);
    }

    std::uint64_t numbers = 0;
#pragma GCC unroll 6
    for (const unsigned row : {0U, 1U, 2U, 5U, 6U, 7U}) {
        const auto entry = [row](Bitboard squares) {
            return corner_table[row][(squares >> (board_width * row)) & row_1];
        };
        numbers += entry(board.opponent | moves) + 2 * (entry(empty) + entry(replies));
    }
#pragma GCC unroll 4
    for (const unsigned shift : {0U, 16U, 32U, 48U}) {
        visit(first_corner_row + ((numbers >> shift) & 0xFFFFU));
    }
}

} // namespace kansosen::othello
