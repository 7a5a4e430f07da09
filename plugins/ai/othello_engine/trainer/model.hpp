// The network of evaluation/network.hpp in real numbers, as it is trained.
#pragma once

#include "evaluation/network.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::othello {

// The model's output is in this many discs, which keeps its weights near 1.
inline constexpr float output_unit = 8;

// What the integers can hold.
inline constexpr float largest_real_weight = float{largest_row_weight} / (1 << sum_shift);
inline constexpr float widest_real_gate = float{widest_gate} / (1 << sum_shift);
inline constexpr float largest_head_weight = 3.9F;

using Lanes = std::array<float, lane_count>;
using Products = std::array<float, product_count>;
using Units = std::array<float, hidden_count>;

struct alignas(64) RealRow {
    Lanes lanes;
};

struct alignas(64) RealHead {
    std::array<Lanes, 2> bias;
    Lanes direct;
    Products direct_products;
    std::array<Products, hidden_count> hidden;
    Units hidden_bias;
    Units output;
    Units output_bias; // Only the first counts.
};

// For the optimiser, which treats all of a head's weights alike.
using FlatHead = std::array<float, sizeof(RealHead) / sizeof(float)>;

struct Model {
    std::vector<std::uint32_t> mirrors = mirror_rows();
    ai::LargeArray<RealRow> rows{row_count}; // Of two mirror images, only the first is used.
    std::array<RealHead, phase_count> heads{};

    static std::unique_ptr<Model> untrained(Random& random);
    static std::unique_ptr<Model> from(const Network& network);
    [[nodiscard]] std::unique_ptr<Network> rounded() const;
};

} // namespace kansosen::othello
