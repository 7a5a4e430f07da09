// The points and lines of the Morris board, and the pieces on it and in hand.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <bit>

namespace kansosen::morris {

inline constexpr Seat white = 0;
inline constexpr Seat black = 1;
inline constexpr int pieces_per_side = 9;
inline constexpr int point_count = 24;

// In reading order. A point's index is also its target.
inline constexpr std::array<std::string_view, point_count> point_names{
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4",
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1"};

// An end, the middle and the other end of each line on the board.
using Mill = std::array<int, 3>;
// clang-format off
inline constexpr std::array<Mill, 16> mills{{
    {0, 1, 2},    {3, 4, 5},    {6, 7, 8},    {9, 10, 11},  // Across.
    {12, 13, 14}, {15, 16, 17}, {18, 19, 20}, {21, 22, 23},
    {0, 9, 21},   {3, 10, 18},  {6, 11, 15},  {1, 4, 7},    // Down.
    {16, 19, 22}, {8, 12, 17},  {5, 13, 20},  {2, 14, 23}}};
// clang-format on

// A set, with a bit for each point.
using Points = std::uint32_t;

constexpr Points only(int point) {
    return Points{1} << point;
}

constexpr Points points_of(const Mill& mill) {
    return only(mill[0]) | only(mill[1]) | only(mill[2]);
}

constexpr bool fills(Points pieces, Points wanted) {
    return (pieces & wanted) == wanted;
}

// What a point is joined to.
struct Links {
    Points neighbours = 0;
    std::array<Points, 2> lines{}; // Across and down.
};

inline constexpr std::array<Links, point_count> links = [] {
    std::array<Links, point_count> all{};
    for (std::size_t index = 0; index < mills.size(); ++index) {
        const Mill& mill = mills[index];
        for (const int point : mill) {
            all[point].lines[index / 8] = points_of(mill);
            all[point].neighbours |=
                point == mill[1] ? only(mill[0]) | only(mill[2]) : only(mill[1]);
        }
    }
    return all;
}();

constexpr bool is_in_mill(Points pieces, int point) {
    return fills(pieces, links[point].lines[0]) || fills(pieces, links[point].lines[1]);
}

struct Board {
    std::array<Points, 2> pieces{};
    std::array<int, 2> in_hand{pieces_per_side, pieces_per_side};
    Seat turn = white;

    [[nodiscard]] Points empty() const {
        return (only(point_count) - 1) ^ pieces[white] ^ pieces[black];
    }

    [[nodiscard]] bool has(Seat seat, int point) const { return (pieces[seat] & only(point)) != 0; }
    [[nodiscard]] int left(Seat seat) const { return std::popcount(pieces[seat]) + in_hand[seat]; }
    [[nodiscard]] int taken_by(Seat seat) const { return pieces_per_side - left(other(seat)); }
    [[nodiscard]] bool is_placing() const { return in_hand[turn] > 0; }
    [[nodiscard]] bool is_flying() const { return !is_placing() && left(turn) == 3; }

    // Whether the side to move has lost.
    [[nodiscard]] bool is_lost() const {
        if (is_placing() || left(turn) <= 3) {
            return left(turn) < 3;
        }
        for (Points rest = pieces[turn]; rest != 0; rest &= rest - 1) {
            if ((links[std::countr_zero(rest)].neighbours & empty()) != 0) {
                return false;
            }
        }
        return true;
    }

    // What the side to move may take for a mill.
    [[nodiscard]] Points takeable() const {
        const Points theirs = pieces[other(turn)];
        Points loose = theirs;
        for (const Mill& mill : mills) {
            loose &= fills(theirs, points_of(mill)) ? ~points_of(mill) : loose;
        }
        return loose != 0 ? loose : theirs;
    }
};

} // namespace kansosen::morris
