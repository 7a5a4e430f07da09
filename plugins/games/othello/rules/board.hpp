// The rules of Othello, seen from the side to move.
#pragma once

#include "bitboard.hpp"

#include <array>

namespace kansosen::othello {
namespace detail {

// The squares that end a run of `discs` which starts next to `own`, both ways along one line.
template <unsigned Step> constexpr Bitboard beyond_runs(Bitboard own, Bitboard discs) {
    // A run has at most six discs: two single steps, then two steps over pairs.
    const Bitboard pairs_up = discs & (discs << Step);
    const Bitboard pairs_down = pairs_up >> Step;
    Bitboard up = discs & (own << Step);
    Bitboard down = discs & (own >> Step);
    up |= discs & (up << Step);
    down |= discs & (down >> Step);
    up |= pairs_up & (up << 2 * Step);
    down |= pairs_down & (down >> 2 * Step);
    up |= pairs_up & (up << 2 * Step);
    down |= pairs_down & (down >> 2 * Step);
    return (up << Step) | (down >> Step);
}

// From a square to the edge, without the square itself.
struct Rays {
    std::array<Bitboard, 4> rising; // Towards higher squares.
    std::array<Bitboard, 4> falling;
};

constexpr Bitboard ray(int square, int column_step, int row_step) {
    Bitboard squares = 0;
    int column = square % board_width + column_step;
    int row = square / board_width + row_step;
    while (column >= 0 && column < board_width && row >= 0 && row < board_width) {
        squares |= bit(row * board_width + column);
        column += column_step;
        row += row_step;
    }
    return squares;
}

inline constexpr std::array<Rays, square_count> rays = [] {
    std::array<Rays, square_count> all{};
    for (int from = 0; from < square_count; ++from) {
        all[from] = {{ray(from, 1, 0), ray(from, -1, 1), ray(from, 0, 1), ray(from, 1, 1)},
                     {ray(from, -1, 0), ray(from, 1, -1), ray(from, 0, -1), ray(from, -1, -1)}};
    }
    return all;
}();

} // namespace detail

struct Board {
    Bitboard mover = 0;
    Bitboard opponent = 0;

    // With Black to move.
    static constexpr Board start() { return {bit(28) | bit(35), bit(27) | bit(36)}; }

    [[nodiscard]] constexpr Bitboard empty() const { return ~(mover | opponent); }

    [[nodiscard]] constexpr Bitboard moves() const {
        // Leaving out the outer columns keeps a run from wrapping round the edge.
        const Bitboard inner = opponent & ~(column_a | column_h);
        return empty() &
               (detail::beyond_runs<1>(mover, inner) | detail::beyond_runs<7>(mover, inner) |
                detail::beyond_runs<8>(mover, opponent) | detail::beyond_runs<9>(mover, inner));
    }

    // The discs that a move to this empty square turns over. None means that it is illegal.
    [[nodiscard]] constexpr Bitboard flips(int square) const {
        // On each ray, the nearest square without an opposing disc must hold one of the mover's.
        Bitboard flipped = 0;
        for (const Bitboard ray : detail::rays[square].rising) {
            const Bitboard stops = ray & ~opponent;
            const Bitboard nearest = stops & (0 - stops);
            flipped |= (nearest & mover) != 0 ? ray & (nearest - 1) : 0;
        }
        for (const Bitboard ray : detail::rays[square].falling) {
            const Bitboard stops = ray & ~opponent;
            const Bitboard nearest = bit(square_count - 1 - std::countl_zero(stops | 1U));
            flipped |= (nearest & stops & mover) != 0 ? ray & (0 - 2 * nearest) : 0;
        }
        return flipped;
    }

    [[nodiscard]] constexpr Board after(int square, Bitboard flipped) const {
        return {opponent ^ flipped, mover | flipped | bit(square)};
    }
    [[nodiscard]] constexpr Board after(int square) const { return after(square, flips(square)); }
    [[nodiscard]] constexpr Board after_pass() const { return {opponent, mover}; }

    [[nodiscard]] constexpr bool is_over() const {
        return moves() == 0 && after_pass().moves() == 0;
    }

    // The mover's official lead in a finished game: empty squares go to the winner.
    [[nodiscard]] constexpr int final_margin() const {
        const int lead = count(mover) - count(opponent);
        if (lead == 0) {
            return 0;
        }
        return lead > 0 ? lead + count(empty()) : lead - count(empty());
    }

    bool operator==(const Board&) const = default;
};

} // namespace kansosen::othello
