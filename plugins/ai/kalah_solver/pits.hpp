// A position as the searches see it. What is in the stores never changes best play, so only the
// pits count, and a value is the margin that the mover will gain from them.
#pragma once

#include "kalah/board.hpp"

#include <bit>

namespace kansosen::kalah {

// Both are 0 once the game is over.
struct Pits {
    Side own = 0; // The mover's.
    Side theirs = 0;

    static Pits of(const Board& board) {
        return {board.sides[board.turn] & all_pits, board.sides[other(board.turn)] & all_pits};
    }

    [[nodiscard]] int seeds() const { return total_of(own + theirs); }

    static int count_at(Side side, int pit) { return static_cast<int>((side >> (8 * pit)) & 0xFF); }

    // Each byte becomes the sum of the pits up to it.
    static Side running_totals(Side side) { return side * one_in_each_pit; }

    static int total_of(Side side) { return count_at(running_totals(side), pit_count - 1); }
};

// A move, and where it leads.
struct Step {
    Pits next;
    int pit = 0;
    int gain = 0; // What the mover stores, less what the other side does.
    bool moves_again = false;

    // The move's margin, given that of `next`. A seed counts `unit`.
    [[nodiscard]] int margin_from(int later, int unit = 1) const {
        return gain * unit + (moves_again ? later : -later);
    }
};

inline Step step_from(const Pits& pits, int pit) {
    Board board{.sides = {pits.own, pits.theirs}, .turn = south};
    board.sow(pit);
    const bool moves_again = board.turn == south;
    const Side own = board.sides[south] & all_pits;
    const Side theirs = board.sides[north] & all_pits;
    return {.next = {moves_again ? own : theirs, moves_again ? theirs : own},
            .pit = pit,
            .gain = board.seeds(south, store) - board.seeds(north, store),
            .moves_again = moves_again};
}

// A bit for each pit of the mover's that has seeds, for take_pit().
inline Side playable_pits(const Pits& pits) {
    return (pits.own + 0x7F * one_in_each_pit) & (0x80 * one_in_each_pit);
}

// The one nearest the store.
inline int take_pit(Side& playable) {
    const int bit = 63 - std::countl_zero(playable);
    playable ^= Side{1} << bit;
    return bit / 8;
}

// [pit][seeds]: in how many ways the pits up to that one can hold fewer than that many seeds.
inline constexpr auto arrangements_below = [] {
    std::array<std::array<std::uint64_t, seed_count + 2>, std::size_t{2} * pit_count> table{};
    for (std::size_t pit = 0; pit < table.size(); ++pit) {
        for (std::size_t seeds = 1; seeds < table[pit].size(); ++seeds) {
            table[pit][seeds] = table[pit][seeds - 1] + (pit == 0 ? 1 : table[pit - 1][seeds]);
        }
    }
    return table;
}();

inline constexpr int index_bits = 41;
static_assert(arrangements_below.back().back() < std::uint64_t{1} << index_bits);

// Numbers all positions without a gap, those with fewer seeds first.
inline std::uint64_t index_of(const Pits& pits) {
    const Side own = Pits::running_totals(pits.own);
    const Side theirs = Pits::running_totals(pits.theirs + Pits::total_of(pits.own));
    std::uint64_t index = 0;
    for (int pit = 0; pit < pit_count; ++pit) {
        index += arrangements_below[pit][Pits::count_at(own, pit)] +
                 arrangements_below[pit_count + pit][Pits::count_at(theirs, pit)];
    }
    return index;
}

} // namespace kansosen::kalah
