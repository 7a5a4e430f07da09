// Minishogi's squares and pieces, and where each piece reaches on an empty board.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <bit>

namespace kansosen::shogi {

inline constexpr Seat sente = 0;
inline constexpr Seat gote = 1;

// Squares run in rows as Sente sees them, from 5a at the top left to 1e.
inline constexpr int width = 5;
inline constexpr int square_count = width * width;

// A set, with a bit for each square.
using Squares = std::uint32_t;
inline constexpr Squares all_squares = (1U << square_count) - 1;

constexpr Squares only(int square) {
    return 1U << square;
}

constexpr bool has(Squares squares, int square) {
    return (squares & only(square)) != 0;
}

constexpr int take_first(Squares& squares) {
    return std::countr_zero(std::exchange(squares, squares & (squares - 1)));
}

constexpr Squares file_of(int square) {
    return 0b00001'00001'00001'00001'00001U << (square % width);
}

constexpr Squares last_rank(Seat seat) {
    return seat == sente ? 0b11111U : 0b11111U << (square_count - width);
}

// The first five can be in a hand. The first four promote to the last four.
enum Kind : std::uint8_t { pawn, silver, bishop, rook, gold, king, tokin, narigin, horse, dragon };
inline constexpr int hand_kinds = king;
inline constexpr int kind_count = dragon + 1;

constexpr Kind promoted(Kind kind) {
    return static_cast<Kind>(kind + tokin);
}

constexpr Kind unpromoted(Kind kind) {
    return static_cast<Kind>(kind % tokin);
}

// The squares around a piece that points up, in three rows. It steps to an 'o', and slides
// through an 'x'.
inline constexpr std::array<std::string_view, kind_count> patterns{
    ".o.......", "ooo...o.o", "x.x...x.x", ".x.x.x.x.", "oooo.o.o.",
    "oooo.oooo", "oooo.o.o.", "oooo.o.o.", "xoxo.oxox", "oxox.xoxo"};

// Calls `visit(to, passed)` for the squares in one of a pattern's directions, nearest first.
template <class Visit> constexpr void walk(int from, int direction, Visit visit) {
    const int across = direction % 3 - 1;
    const int down = direction / 3 - 1;
    Squares passed = 0;
    for (int x = from % width + across, y = from / width + down;
         direction != 4 && x >= 0 && x < width && y >= 0 && y < width; x += across, y += down) {
        visit(y * width + x, passed);
        passed |= only(y * width + x);
    }
}

// By two squares on one line.
inline constexpr auto between = [] {
    std::array<std::array<Squares, square_count>, square_count> table{};
    for (int from = 0; from < square_count; ++from) {
        for (int direction = 0; direction < 9; ++direction) {
            walk(from, direction, [&](int to, Squares passed) { table[from][to] = passed; });
        }
    }
    return table;
}();

constexpr Squares reach_of(Seat seat, int kind, int from) {
    Squares squares = 0;
    for (int direction = 0; direction < 9; ++direction) {
        if (const char way = patterns[kind][seat == sente ? direction : 8 - direction];
            way != '.') {
            walk(from, direction, [&](int to, Squares passed) {
                squares |= way == 'x' || passed == 0 ? only(to) : 0;
            });
        }
    }
    return squares;
}

// By seat, kind and square.
inline constexpr auto reaches = [] {
    std::array<std::array<std::array<Squares, square_count>, kind_count>, 2> table{};
    for (int kind = 0; kind < kind_count; ++kind) {
        for (int from = 0; from < square_count; ++from) {
            table[sente][kind][from] = reach_of(sente, kind, from);
            table[gote][kind][from] = reach_of(gote, kind, from);
        }
    }
    return table;
}();

} // namespace kansosen::shogi
