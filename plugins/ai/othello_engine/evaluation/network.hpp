// The evaluation's weights. They are integers, so every processor gives the same answers.
//
//     sums     = bias + the rows of the position's patterns
//     products = the first half of the sums * the second half, which is kept from 0 to 2
//     hidden   = max(0, hidden_bias + hidden * products)
//     score    = output_bias + output * hidden + direct * sums + direct_products * products
//
// All phases of the game share the rows, and each has its own head, which is all the rest.
#pragma once

#include "../../common/large_array.hpp"
#include "evaluation/features.hpp"
#include "evaluation/move_weights.hpp"
#include "search/score.hpp"

#include <string>

namespace kansosen::othello {

inline constexpr int lane_count = 64;
inline constexpr int product_count = lane_count / 2;
inline constexpr int hidden_count = 16;
inline constexpr int phase_count = 30;

// The powers of two by which the trainer's real numbers are multiplied.
inline constexpr int sum_shift = 7;
inline constexpr int hidden_weight_shift = 10;
inline constexpr int output_weight_shift = 10; // Where the output is in discs.

constexpr int phase_of(int empties) {
    return std::min(empties / 2, phase_count - 1);
}

// The sums that multiply others are kept from 0 to this.
inline constexpr std::int16_t widest_gate = 255;

// A row's weights have six bits, so that four rows can be added before a byte overflows.
inline constexpr int largest_row_weight = 31;

// Weights plus `largest_row_weight`. The two lanes of a product are the low and the high byte of a
// word. A row fills one cache line.
struct alignas(64) Row {
    std::array<std::uint16_t, product_count> words;
};

struct alignas(32) Head {
    // By whether the number of empty squares is odd.
    std::array<std::array<std::int16_t, lane_count>, 2> bias;
    std::array<std::int16_t, lane_count> direct;
    std::array<std::int16_t, product_count> direct_products;
    // By pair of products, then by unit, then by product within the pair.
    std::array<std::array<std::int16_t, 2 * hidden_count>, product_count / 2> hidden;
    std::array<std::int32_t, hidden_count> hidden_bias;
    std::array<std::int32_t, hidden_count> output;
    std::array<std::int32_t, 8> output_bias; // Only the first counts.
};

struct alignas(32) Sums {
    std::array<std::int16_t, lane_count> lanes;
};

struct Network {
    ai::LargeArray<Row> rows{row_count};
    std::array<Head, phase_count> heads{};
    const PatternTable* patterns = &pattern_table();
    MoveWeights move_weights; // These have a file of their own.

    // A zstd frame. Reading throws Error for anything but weights of this architecture.
    static std::unique_ptr<Network> read(std::string_view file);
    [[nodiscard]] std::string write() const;
};

// The weights that are built into the library, read on first use.
const Network& built_in_network();

} // namespace kansosen::othello
