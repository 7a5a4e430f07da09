// What the network sees of a position: one row of its table for each pattern on the board.
#pragma once

#include "othello/rules/board.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace kansosen::othello {

// Each shape lies on the board in every way that turning and mirroring give, and all of those
// placements share its rows. Ten squares are the most that a 16-bit number in base 3 holds.
inline constexpr std::array<std::string_view, 11> shapes{
    "a1b1c1d1e1f1g1h1b2g2", "a1b1c1a2b2c2a3b3c3",   "a2b2c2d2e2f2g2h2", "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",     "a1c1d1e1f1h1c2d2e2f2", "a1b2c3d4e5f6g7h8", "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6",         "d1e2f3g4h5",           "a1b1c1d1a2b2c2d2"};
inline constexpr std::array<int, shapes.size()> placement_counts{4, 4, 4, 4, 4, 4, 2, 4, 4, 4, 8};
inline constexpr int placement_count = 46;

constexpr std::uint32_t rows_of(std::string_view shape) {
    std::uint32_t rows = 1;
    for (std::size_t square = 0; square < shape.size() / 2; ++square) {
        rows *= 3;
    }
    return rows;
}

// For each placement, where its shape's rows begin. The last entry is where the others begin.
inline constexpr std::array<std::uint32_t, placement_count + 1> first_rows = [] {
    std::array<std::uint32_t, placement_count + 1> rows{};
    std::size_t placement = 0;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        for (int i = 0; i < placement_counts[shape]; ++i) {
            rows[placement++] = rows.back();
        }
        rows.back() += rows_of(shapes[shape]);
    }
    return rows;
}();

// A number in base 3 for each placement, padded to whole vectors.
struct alignas(32) PatternNumbers {
    std::array<std::uint16_t, 48> of;
};

// The numbers are sums over discs, so a position's come from 16 entries of this table, by board row
// and its discs: once for the mover's and twice for the opponent's. That costs as little as
// updating them move by move, and leaves the evaluation without state.
using PatternTable = std::array<std::array<PatternNumbers, 256>, board_width>;
const PatternTable& pattern_table();

// For each row, the lowest row that is its mirror image, or itself. The two hold the same weights.
std::vector<std::uint32_t> mirror_rows();

} // namespace kansosen::othello
