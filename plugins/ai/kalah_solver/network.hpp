// Estimates a position's margin with a network of one hidden layer. It uses only integers, so that
// every machine gives the same estimate.
#pragma once

#include "pits.hpp"

#include <cstring>

namespace kansosen::kalah {

// Estimates count in these parts of a seed.
inline constexpr int per_seed = 32;

// The most that the mover of `own` could capture at once.
inline int largest_capture(Side own, Side theirs) {
    constexpr int lap = holes_per_side + pit_count;

    const Side empty = ((playable_pits({own, theirs}) >> 7) ^ one_in_each_pit) * 0xFF;
    Side opposite = 0;
    for (int pit = 0; pit < pit_count; ++pit) {
        opposite |= seeds_in(pit, Pits::count_at(theirs, pit_count - 1 - pit));
    }
    int largest = 0;
    for (int pit = 0; pit < pit_count; ++pit) {
        const int seeds = Pits::count_at(own, pit);
        const int laps = pit + seeds >= lap ? 1 : 0;
        const int last = std::min(pit + seeds - laps * lap, store);
        const Side prizes = (opposite + laps * one_in_each_pit) & (seeds == lap ? all_pits : empty);
        largest = std::max(largest, seeds == 0 || seeds > lap ? 0 : Pits::count_at(prizes, last));
    }
    return largest;
}

// Each input is a count, and picks one row of weights. For each side they are the six pits, the
// largest capture and, with twice the rows, the seeds on that side.
struct Inputs {
    static constexpr int rows_per_count = 16;
    static constexpr int per_side = pit_count + 2;
    static constexpr int rows_per_side = (per_side + 1) * rows_per_count;
    static constexpr int row_count = 2 * rows_per_side;
    static constexpr int seeds_per_stage = 6;
    static constexpr int stage_count = seed_count / seeds_per_stage + 1;

    explicit Inputs(const Pits& pits) : stage(pits.seeds() / seeds_per_stage) {
        add_side(0, pits.own, pits.theirs);
        add_side(1, pits.theirs, pits.own);
    }

    void add_side(int side, Side own, Side theirs) {
        const auto set = [&](int input, int count, int row_limit) {
            rows[side * per_side + input] =
                side * rows_per_side + input * rows_per_count + std::min(count, row_limit - 1);
        };
        for (int pit = 0; pit < pit_count; ++pit) {
            set(pit, Pits::count_at(own, pit), rows_per_count);
        }
        set(pit_count, largest_capture(own, theirs), rows_per_count);
        set(pit_count + 1, Pits::total_of(own), 2 * rows_per_count);
    }

    std::array<int, std::size_t{2} * per_side> rows{};
    int stage; // Picks the output's weights.
};

struct Network {
    static constexpr std::size_t width = 64;
    static constexpr int weight_unit = 128; // What a weight of 1 is stored as.
    static constexpr std::size_t row_count = Inputs::row_count + Inputs::stage_count;

    // The inputs' rows, and then the output's for each stage.
    alignas(64) std::array<std::int16_t, row_count * width> weights;

    [[nodiscard]] int estimate(const Pits& pits) const {
        const Inputs inputs(pits);
        const std::int16_t* const output = &weights[(Inputs::row_count + inputs.stage) * width];
        const auto sums = std::bit_cast<std::array<std::int16_t, width>>(sum_of(inputs));
        int total = 0;
        for (std::size_t unit = 0; unit < width; ++unit) {
            total += std::max<std::int16_t>(sums[unit], 0) * output[unit];
        }
        const int at_stake = pits.seeds() * per_seed;
        return std::clamp(total / (weight_unit * weight_unit / per_seed), -at_stake, at_stake);
    }

private:
    // Given plain loops, GCC adds the weights one by one, which takes four times as long.
    using Lanes [[gnu::vector_size(16)]] = std::int16_t;
    static constexpr std::size_t lane_count = sizeof(Lanes) / sizeof(std::int16_t);

    struct Sums {
        Lanes lanes;
    };

    [[nodiscard]] std::array<Sums, width / lane_count> sum_of(const Inputs& inputs) const {
        std::array<Sums, width / lane_count> sums{};
        for (const int row : inputs.rows) {
            const std::int16_t* added = &weights[row * width];
            for (Sums& part : sums) {
                Lanes lanes{};
                std::memcpy(&lanes, added, sizeof lanes);
                part.lanes += lanes;
                added += lane_count;
            }
        }
        return sums;
    }
};

} // namespace kansosen::kalah
