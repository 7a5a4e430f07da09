// A small evaluation made for the endgame: how soon a move should be tried. It is a sum of weights
// that were fitted to make proofs small, and costs about a twentieth of the network.
#pragma once

#include "search/regions.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>

namespace kansosen::othello {

// Eight squares each, which lie on the board four times by turning it.
inline constexpr std::array<std::string_view, 2> move_shapes{"a1b1c1d1e1f1g1h1",
                                                             "a1b1c1a2b2c2a3b3"};

// By board row and its squares: those squares within each placement of each shape, a byte apiece.
inline constexpr auto move_shape_table = [] {
    std::array<std::array<std::uint64_t, 256>, board_width> table{};
    for (std::size_t place = 0; place < 64; ++place) {
        const std::string_view square = move_shapes[place / 32].substr(2 * (place % 8));
        int column = square[0] - 'a';
        int row = square[1] - '1';
        for (std::size_t turn = 0; turn < place / 8 % 4; ++turn) {
            row = std::exchange(column, board_width - 1 - row);
        }
        for (std::uint64_t squares = 0; squares < 256; ++squares) {
            table[row][squares] |= ((squares >> column) & 1U) << place;
        }
    }
    return table;
}();

// Ten kinds, as mirror images are alike.
inline constexpr auto square_kinds = [] {
    std::array<std::uint8_t, square_count> kinds{};
    for (int square = 0; square < square_count; ++square) {
        const int column = std::min(square % board_width, 7 - square % board_width);
        const int row = std::min(square / board_width, 7 - square / board_width);
        const int far = std::max(column, row);
        kinds[square] = static_cast<std::uint8_t>(far * (far + 1) / 2 + std::min(column, row));
    }
    return kinds;
}();

struct MoveWeights {
    // For each shape, a number with a byte for each colour. A square open to a reply is set in
    // both.
    static constexpr std::size_t shape_rows = std::size_t{256} * 256;
    // By whether the number of empty squares is odd: for the number of replies, and then for the
    // move's kind of square with how many squares are empty in its quadrant and beside it.
    static constexpr std::size_t first_reply_row = move_shapes.size() * shape_rows;
    static constexpr std::size_t reply_rows = 64;
    static constexpr std::size_t parity_rows = reply_rows + std::size_t{10} * 16 * 9;
    static constexpr std::size_t row_count = first_reply_row + 2 * parity_rows;
    static constexpr int feature_count = 10;

    // Until they are fitted, the fewer the replies the better.
    std::array<std::int8_t, row_count> rows = [] {
        std::array<std::int8_t, row_count> plain{};
        for (std::size_t row = 0; row < 2 * reply_rows; ++row) {
            const int weight = 127 - 16 * static_cast<int>(std::min<std::size_t>(row / 2, 15));
            plain[first_reply_row + row % 2 * parity_rows + row / 2] =
                static_cast<std::int8_t>(weight);
        }
        return plain;
    }();

    void read(std::string_view file) {
        if (file.size() != rows.size()) {
            throw Error("The weights for ordering moves are damaged");
        }
        std::memcpy(rows.data(), file.data(), rows.size());
    }

    [[nodiscard]] std::string_view bytes() const {
        return {reinterpret_cast<const char*>(rows.data()), rows.size()};
    }

    // Always inlined, so that it is compiled for the caller's instruction set.
    template <class Visit>
    [[gnu::always_inline]] static void for_each_row(int square, const Board& after,
                                                    Bitboard replies, Visit visit) {
        std::uint64_t low = 0;
        std::uint64_t high = 0;
#pragma GCC unroll 8
        for (unsigned row = 0; row < board_width; ++row) {
            low |= move_shape_table[row][((after.mover | replies) >> (8 * row)) & row_1];
            high |= move_shape_table[row][((after.opponent | replies) >> (8 * row)) & row_1];
        }
        constexpr std::uint64_t even_bytes = 0x00FF00FF00FF00FF;
#pragma GCC unroll 2
        for (const std::uint64_t numbers : {(low & even_bytes) | (high & even_bytes) << 8U,
                                            (low & ~even_bytes) >> 8U | (high & ~even_bytes)}) {
#pragma GCC unroll 4
            for (unsigned place = 0; place < 4; ++place) {
                visit(place / 2 * shape_rows + ((numbers >> (16 * place)) & 0xFFFFU));
            }
        }
        const Bitboard empty = after.empty();
        const std::size_t first = first_reply_row + (count(empty) & 1) * parity_rows;
        visit(first + count(replies));
        visit(first + reply_rows +
              (square_kinds[square] * 16 + count(empty & quadrant_of[square])) * 9 +
              count(empty & around[square]));
    }

    [[nodiscard]] [[gnu::always_inline]] int promise_of(int square, const Board& after,
                                                        Bitboard replies) const {
        int promise = 0;
        for_each_row(square, after, replies, [&](std::size_t row) { promise += rows[row]; });
        return promise;
    }
};

} // namespace kansosen::othello
