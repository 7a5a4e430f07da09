// Connect Four on bitboards. A column takes seven bits from the bottom up. The seventh is always
// clear, so that no line runs on from one column into the next.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace kansosen::connect_four {

using Holes = std::uint64_t;

inline constexpr int columns = 7;
inline constexpr int rows = 6;
inline constexpr int stride = rows + 1;
inline constexpr int hole_count = columns * rows;

inline constexpr Holes bottom_row = 0x40810204081;
inline constexpr Holes all_holes = bottom_row * 0x3F;
// Rows count from 1. If Yellow always plays on top of Red, Red gets the odd ones.
inline constexpr Holes odd_rows = bottom_row * 0x15;
inline constexpr Holes even_rows = bottom_row * 0x2A;

// From a hole to the next one up, to the right, and along each diagonal.
inline constexpr std::array line_steps{1, stride, stride - 1, stride + 1};
inline constexpr std::array centre_first{3, 2, 4, 1, 5, 0, 6};

constexpr Holes column_holes(int column) {
    return Holes{0x3F} << (column * stride);
}

constexpr int column_of(Holes hole) {
    return std::countr_zero(hole) / stride;
}

constexpr Holes lowest(Holes holes) {
    return holes & (0 - holes);
}

constexpr bool has_several(Holes holes) {
    return (holes & (holes - 1)) != 0;
}

// For plain x86-64, std::popcount calls a function. Compilers turn this into the instruction where
// there is one.
constexpr int count(Holes holes) {
    holes -= (holes >> 1U) & 0x5555555555555555;
    holes = (holes & 0x3333333333333333) + ((holes >> 2U) & 0x3333333333333333);
    holes = (holes + (holes >> 4U)) & 0x0F0F0F0F0F0F0F0F;
    return static_cast<int>((holes * 0x0101010101010101) >> 56U);
}

// The first hole of each run of four in one direction.
constexpr Holes fours_along(Holes holes, int step) {
    const Holes pairs = holes & (holes >> step);
    return pairs & (pairs >> (2 * step));
}

constexpr Holes whole_lines(Holes starts, int step) {
    const Holes pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
}

constexpr bool has_four(Holes holes) {
    return (fours_along(holes, 1) | fours_along(holes, stride) | fours_along(holes, stride - 1) |
            fours_along(holes, stride + 1)) != 0;
}

constexpr Holes completions_along(Holes discs, int step) {
    const Holes two_before = (discs << step) & (discs << (2 * step));
    const Holes two_after = (discs >> step) & (discs >> (2 * step));
    return (two_before & ((discs << (3 * step)) | (discs >> step))) |
           (two_after & ((discs >> (3 * step)) | (discs << step)));
}

// The holes among `empty` that would complete a four.
constexpr Holes threats_of(Holes discs, Holes empty) {
    return empty &
           (((discs << 1) & (discs << 2) & (discs << 3)) | completions_along(discs, stride) |
            completions_along(discs, stride - 1) | completions_along(discs, stride + 1));
}

constexpr Holes mirrored(Holes holes) {
    constexpr Holes first = 0x7F;
    Holes result = holes & (first << (3 * stride));
    for (int column = 0; column < 3; ++column) {
        const Holes left = first << (column * stride);
        const int across = (columns - 1 - (2 * column)) * stride;
        result |= ((holes & left) << across) | ((holes >> across) & left);
    }
    return result;
}

struct Board {
    Holes mover = 0;
    Holes waiter = 0;
    int played = 0;

    [[nodiscard]] constexpr Holes filled() const { return mover | waiter; }
    [[nodiscard]] constexpr Holes empty() const { return all_holes ^ filled(); }
    [[nodiscard]] constexpr bool is_reds_turn() const { return (played & 1) == 0; }
    [[nodiscard]] constexpr bool is_lost() const { return has_four(waiter); }
    [[nodiscard]] constexpr bool is_over() const { return played == hole_count || is_lost(); }

    // Where a disc would land in each column: the carry runs up through those already there.
    [[nodiscard]] constexpr Holes landings() const { return (filled() + bottom_row) & all_holes; }
    [[nodiscard]] constexpr Holes landing(int column) const {
        return landings() & column_holes(column);
    }

    [[nodiscard]] constexpr Holes winning_moves() const { return threats_of(mover, landings()); }

    // The moves after which the waiter, who has these threats, cannot win at once.
    [[nodiscard]] constexpr Holes safe_moves(Holes threats) const {
        const Holes to_block = threats & landings();
        if (has_several(to_block)) {
            return 0;
        }
        return (to_block != 0 ? to_block : landings()) & ~(threats >> 1);
    }
    [[nodiscard]] constexpr Holes safe_moves() const {
        return safe_moves(threats_of(waiter, empty()));
    }

    [[nodiscard]] constexpr Board after(Holes hole) const {
        return {.mover = waiter, .waiter = mover | hole, .played = played + 1};
    }

    [[nodiscard]] constexpr Board mirror() const {
        return {.mover = mirrored(mover), .waiter = mirrored(waiter), .played = played};
    }

    // Unique: in each column a bit above the top disc, and below it one for each of the mover's.
    [[nodiscard]] constexpr std::uint64_t key() const { return filled() + bottom_row + mover; }

    // Of a board and its mirror image, one stands for both.
    [[nodiscard]] constexpr bool is_canonical() const { return key() <= mirrored(key()); }
    [[nodiscard]] constexpr Board canonical() const { return is_canonical() ? *this : mirror(); }
};

} // namespace kansosen::connect_four
