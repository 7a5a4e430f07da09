// Breakthrough's rules on bitboards. Square 0 is a1, 7 is h1 and 63 is h8. A smaller board uses the
// corner at a1, so the same shifts serve both sizes.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <bit>

namespace kansosen::breakthrough {

using Bitboard = std::uint64_t;

inline constexpr Seat white = 0; // Moves up.
inline constexpr Seat black = 1;

inline constexpr int stride = 8; // From a square to the one above it.
inline constexpr Bitboard column_a = 0x0101010101010101;
inline constexpr Bitboard column_h = column_a << 7;

constexpr Bitboard bit(int square) {
    return Bitboard{1} << square;
}

constexpr Bitboard ahead(Seat seat, Bitboard squares) {
    return seat == white ? squares << stride : squares >> stride;
}

constexpr Bitboard left_of(Bitboard squares) {
    return (squares & ~column_a) >> 1;
}

constexpr Bitboard right_of(Bitboard squares) {
    return (squares & ~column_h) << 1;
}

constexpr Move move_between(int from, int to) {
    return from * 64 + to;
}

constexpr int source_of(Move move) {
    return move / 64;
}

constexpr int destination_of(Move move) {
    return move % 64;
}

struct Board {
    std::array<Bitboard, 2> pieces{};
    int size = 8; // Squares along an edge: 6 or 8.
    Seat turn = white;

    static Board start(int edge) {
        Board board{.size = edge};
        for (const Seat seat : {white, black}) {
            board.pieces[seat] = board.row(seat, 0) | board.row(seat, 1);
        }
        return board;
    }

    // Counted from 0 at the seat's own edge.
    [[nodiscard]] Bitboard row(Seat seat, int steps) const {
        return (bit(size) - 1) << (stride * (seat == white ? steps : size - 1 - steps));
    }

    [[nodiscard]] Bitboard columns() const { return (bit(size) - 1) * column_a; }

    [[nodiscard]] Bitboard attacks(Seat seat) const {
        const Bitboard front = ahead(seat, pieces[seat]);
        return (left_of(front) | right_of(front)) & columns();
    }

    [[nodiscard]] Bitboard on_far_row(Seat seat) const {
        return pieces[seat] & row(seat, size - 1);
    }

    [[nodiscard]] bool has_won(Seat seat) const {
        return on_far_row(seat) != 0 || pieces[other(seat)] == 0;
    }

    // Only the side that moved last can have won. Until then the other always has a move, since
    // nothing can block its foremost piece's diagonal step.
    [[nodiscard]] bool is_over() const { return has_won(other(turn)); }

    // Captures come first, because a search gains from trying them first.
    void list_moves(MoveList& moves) const {
        const Bitboard front = ahead(turn, pieces[turn]);
        const Bitboard theirs = pieces[other(turn)];
        const Bitboard empty = columns() & ~(pieces[turn] | theirs);
        for (const Bitboard landing : {theirs, empty}) {
            add_moves(moves, left_of(front) & landing, -1);
            add_moves(moves, right_of(front) & landing, 1);
        }
        add_moves(moves, front & empty, 0);
    }

    [[nodiscard]] bool allows(int from, int to) const {
        const Bitboard front = ahead(turn, pieces[turn] & bit(from));
        const Bitboard reached = left_of(front) | right_of(front) | (front & ~pieces[other(turn)]);
        return (reached & columns() & ~pieces[turn] & bit(to)) != 0;
    }

    void play(Move move) {
        pieces[turn] ^= bit(source_of(move)) | bit(destination_of(move));
        turn = other(turn);
        pieces[turn] &= ~bit(destination_of(move));
    }

    bool operator==(const Board&) const = default;

private:
    void add_moves(MoveList& moves, Bitboard destinations, int sideways) const {
        const int step = sideways + (turn == white ? stride : -stride);
        for (; destinations != 0; destinations &= destinations - 1) {
            const int to = std::countr_zero(destinations);
            moves.add(move_between(to - step, to));
        }
    }
};

} // namespace kansosen::breakthrough
