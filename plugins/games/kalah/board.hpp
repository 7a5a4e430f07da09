// Kalah's rules. Each side is one word with a byte for each hole, so a move is two additions.
#pragma once

#include <kansosen/sdk/game.hpp>

namespace kansosen::kalah {

inline constexpr Seat south = 0;
inline constexpr Seat north = 1;

// A side's holes are its pits in the order of sowing, from 0, and then its store.
inline constexpr int pit_count = 6;
inline constexpr int store = pit_count;
inline constexpr int holes_per_side = pit_count + 1;
inline constexpr int seed_count = 48;

using Side = std::uint64_t;

constexpr Side seeds_in(int hole, int seeds) {
    return static_cast<Side>(seeds) << (8 * hole);
}

inline constexpr Side all_pits = seeds_in(store, 1) - 1;
inline constexpr Side one_in_each_pit = all_pits / 0xFF;

// Numbers all fourteen holes. A move is the number of its pit, and so is its target.
constexpr int hole_number(Seat seat, int hole) {
    return seat * holes_per_side + hole;
}

// What a handful adds to the mover's side and to the other.
struct Sowing {
    Side own = 0;
    Side theirs = 0;
    int last = 0; // The mover's holes, and then the other side's pits.
};

// By pit and by the number of seeds in it.
inline constexpr auto sowings = [] {
    std::array<std::array<Sowing, seed_count + 1>, pit_count> table{};
    for (int pit = 0; pit < pit_count; ++pit) {
        Sowing sowing{.last = pit};
        for (int seeds = 1; seeds <= seed_count; ++seeds) {
            sowing.last = (sowing.last + 1) % (holes_per_side + pit_count);
            (sowing.last <= store ? sowing.own : sowing.theirs) +=
                seeds_in(sowing.last % holes_per_side, 1);
            table[pit][seeds] = sowing;
        }
    }
    return table;
}();

// Both sides have seeds in their pits, or else neither has and the game is over.
struct Board {
    std::array<Side, 2> sides{4 * one_in_each_pit, 4 * one_in_each_pit};
    Seat turn = south;

    [[nodiscard]] int seeds(Seat seat, int hole) const {
        return static_cast<int>((sides[seat] >> (8 * hole)) & 0xFF);
    }

    // The product adds all six pits up in the last one's byte.
    [[nodiscard]] int seeds_in_pits(Seat seat) const {
        return static_cast<int>(((sides[seat] * one_in_each_pit) >> (8 * (pit_count - 1))) & 0xFF);
    }

    [[nodiscard]] bool is_over() const { return (sides[south] & all_pits) == 0; }

    void sow(int pit) {
        const Sowing& sowing = sowings[pit][take(turn, pit)];
        sides[turn] += sowing.own;
        sides[other(turn)] += sowing.theirs;
        if (sowing.last < store) {
            capture_from(sowing.last);
        }
        if (sowing.last != store) {
            turn = other(turn);
        }
        finish_if_a_side_is_empty();
    }

    void finish_if_a_side_is_empty() {
        if ((sides[south] & all_pits) == 0 || (sides[north] & all_pits) == 0) {
            for (const Seat seat : {south, north}) {
                sides[seat] = seeds_in(store, seeds(seat, store) + seeds_in_pits(seat));
            }
        }
    }

    bool operator==(const Board&) const = default;

private:
    int take(Seat seat, int pit) {
        const int taken = seeds(seat, pit);
        sides[seat] -= seeds_in(pit, taken);
        return taken;
    }

    void capture_from(int pit) {
        const int opposite = pit_count - 1 - pit;
        if (seeds(turn, pit) == 1 && seeds(other(turn), opposite) > 0) {
            const int captured = take(turn, pit) + take(other(turn), opposite);
            sides[turn] += seeds_in(store, captured);
        }
    }
};

} // namespace kansosen::kalah
