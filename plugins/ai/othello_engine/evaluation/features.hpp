// The rows of the network's table that a position selects.
#pragma once

#include "evaluation/move_features.hpp"

#include <cstring>

namespace kansosen::othello {

// The compiler maps this onto the vectors of whichever processor it is building for.
using Words [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

// Always inlined, so that it is compiled for the caller's instruction set.
template <class Visit>
[[gnu::always_inline]] inline void for_each_row(const PatternTable& table, const Board& board,
                                                Bitboard moves, Bitboard replies, Visit visit) {
    constexpr int vectors = sizeof(PatternNumbers) / sizeof(Words);
    Words sums[vectors]{}; // NOLINT(modernize-avoid-c-arrays): std::array drops its attributes.
#pragma GCC unroll 2
    for (const Bitboard discs : {board.opponent, board.mover}) {
        for (Words& sum : sums) {
            sum += sum;
        }
#pragma GCC unroll 8
        for (int row = 0; row < board_width; ++row) {
            const auto* numbers =
                reinterpret_cast<const Words*>(&table[row][(discs >> (board_width * row)) & row_1]);
            for (int i = 0; i < vectors; ++i) {
                sums[i] += numbers[i];
            }
        }
    }
    PatternNumbers numbers;
    std::memcpy(&numbers, &sums, sizeof(numbers));
    // Otherwise the compiler picks each number out of its register, which is slower than a load.
    asm("" : "+m"(numbers));

    for_each_move_row(board, moves, replies, visit);
#pragma GCC unroll 64
    for (int placement = 0; placement < placement_count; ++placement) {
        visit(std::size_t{first_rows[placement]} + numbers.of[placement]);
    }
}

} // namespace kansosen::othello
