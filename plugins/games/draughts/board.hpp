// The rules of English draughts. Square 0 is the one that players call 1, in Black's home row.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <bit>

namespace kansosen::draughts {

inline constexpr Seat black = 0;
inline constexpr Seat white = 1;
inline constexpr int square_count = 32;
inline constexpr int off_board = square_count;

using Squares = std::uint32_t; // One bit for each.

constexpr Squares bit(int square) {
    return square == off_board ? 0 : Squares{1} << square;
}

// From 0 to 7, as Black sees the board from the bottom left.
constexpr int row_of(int square) {
    return square / 4;
}
constexpr int column_of(int square) {
    return 6 - 2 * (square % 4) + row_of(square) % 2;
}

// By square and direction. Directions 0 and 1 are forward for Black, and 2 and 3 for White.
inline constexpr auto neighbours = [] {
    std::array<std::array<int, 4>, square_count + 1> table{};
    for (int square = 0; square <= square_count; ++square) {
        for (int direction = 0; direction < 4; ++direction) {
            const int row = row_of(square) + (direction < 2 ? 1 : -1);
            const int column = column_of(square) + (direction % 2 == 0 ? 1 : -1);
            const bool exists =
                square != off_board && row >= 0 && row < 8 && column >= 0 && column < 8;
            table[square][direction] = exists ? 4 * row + 3 - column / 2 : off_board;
        }
    }
    return table;
}();

constexpr Squares far_row(Seat seat) {
    return seat == black ? 0xF0000000 : 0x0000000F;
}

// A Move holds its first square in 5 bits, its number of jumps in 4, and then a direction in 2 bits
// for each jump, of which there can be nine, or for its one step.
constexpr int source_of(Move move) {
    return move & 31;
}
constexpr int jumps_in(Move move) {
    return move >> 5 & 15;
}
constexpr int direction_in(Move move, int leg) {
    return move >> (9 + 2 * leg) & 3;
}
constexpr Move step_from(int square, int direction) {
    return square + (direction << 9);
}
constexpr Move with_jump(Move move, int direction) {
    return move + (1 << 5) + (direction << (9 + 2 * jumps_in(move)));
}

// Every square that the piece stands on, from the first to the last.
inline std::vector<int> path_of(Move move) {
    std::vector<int> path{source_of(move)};
    for (int leg = 0; leg < std::max(jumps_in(move), 1); ++leg) {
        const int direction = direction_in(move, leg);
        const int next = neighbours[path.back()][direction];
        path.push_back(jumps_in(move) == 0 ? next : neighbours[next][direction]);
    }
    return path;
}

struct Board {
    std::array<Squares, 2> pieces{0x00000FFF, 0xFFF00000};
    Squares kings = 0;
    Seat turn = black;

    bool operator==(const Board&) const = default;

    [[nodiscard]] Squares empty() const { return ~(pieces[black] | pieces[white]); }
    [[nodiscard]] bool is_king(int square) const { return (kings & bit(square)) != 0; }

    // Calls `add` for each legal move.
    template <class Add> void for_each_move(Add add) const {
        bool must_capture = false;
        for (Squares left = pieces[turn]; left != 0; left &= left - 1) {
            const int square = std::countr_zero(left);
            must_capture |= add_jumps(square, square, pieces[other(turn)], add);
        }
        for (Squares left = must_capture ? 0 : pieces[turn]; left != 0; left &= left - 1) {
            const int square = std::countr_zero(left);
            for (int direction = 0; direction < 4; ++direction) {
                if (may_step(square, direction)) {
                    add(step_from(square, direction));
                }
            }
        }
    }

    [[nodiscard]] std::vector<Move> moves() const {
        std::vector<Move> all;
        for_each_move([&](Move move) { all.push_back(move); });
        return all;
    }

    [[nodiscard]] bool can_move() const {
        for (Squares left = pieces[turn]; left != 0; left &= left - 1) {
            for (int direction = 0; direction < 4; ++direction) {
                if (may_step(std::countr_zero(left), direction)) {
                    return true;
                }
            }
        }
        return !moves().empty();
    }

    void play(Move move) {
        const int from = source_of(move);
        int to = jumps_in(move) == 0 ? neighbours[from][direction_in(move, 0)] : from;
        for (int leg = 0; leg < jumps_in(move); ++leg) {
            const int over = neighbours[to][direction_in(move, leg)];
            pieces[other(turn)] &= ~bit(over);
            to = neighbours[over][direction_in(move, leg)];
        }
        const Squares crown = is_king(from) ? bit(to) : bit(to) & far_row(turn);
        pieces[turn] &= ~bit(from);
        kings = (kings & ~empty()) | crown;
        pieces[turn] |= bit(to);
        turn = other(turn);
    }

private:
    [[nodiscard]] bool may_go(int square, int direction) const {
        return direction / 2 == turn || is_king(square);
    }

    [[nodiscard]] bool may_step(int square, int direction) const {
        return may_go(square, direction) && (empty() & bit(neighbours[square][direction])) != 0;
    }

    // Carries on a move that has reached `square`, and gives whether it can. A man is crowned only
    // when its move is over, so it stops on the far row.
    template <class Add> bool add_jumps(Move move, int square, Squares prey, Add& add) const {
        const Squares free = empty() | bit(source_of(move));
        bool goes_on = false;
        for (int direction = 0; direction < 4; ++direction) {
            const int over = neighbours[square][direction];
            const int landing = neighbours[over][direction];
            if ((prey & bit(over)) != 0 && (free & bit(landing)) != 0 &&
                may_go(source_of(move), direction)) {
                goes_on = true;
                const Move longer = with_jump(move, direction);
                if (!add_jumps(longer, landing, prey & ~bit(over), add)) {
                    add(longer);
                }
            }
        }
        return goes_on;
    }
};

} // namespace kansosen::draughts
