// The exact search of the last few squares, where most of a solve's nodes are. A mispredicted
// branch costs as much as a move here, so the code has as few as it can. Scores and thresholds are
// as in SearchThread::test. See simd/shared.hpp for how to include this.
#pragma once

namespace kansosen::othello {

template <class Simd> class LastSquares {
public:
    static constexpr int most = 6;

    // For at most `most` empty squares.
    template <int Empties = most>
    static int test(Board board, Bitboard moves, int threshold, std::uint64_t& nodes) {
        if constexpr (Empties == 2) {
            if (empties_of(board) == 2) {
                return two(board, threshold, nodes);
            }
            return board.empty() != 0 ? one(board, std::countr_zero(board.empty()))
                                      : board.final_margin();
        } else {
            return empties_of(board) == Empties
                       ? search<Empties, true>(board, moves, odd_quadrants(board), threshold, nodes)
                       : test<Empties - 1>(board, moves, threshold, nodes);
        }
    }

    // `odd` is odd_quadrants(board). `ExpectsCut` says that some move will probably pass the
    // threshold. Only then is it worth choosing well, and each kind of node has its own branches
    // for the processor to predict.
    template <int Empties, bool ExpectsCut>
    [[gnu::noinline]] static int search(Board board, Bitboard moves, Bitboard odd, int threshold,
                                        std::uint64_t& nodes) {
        return search_inline<Empties, ExpectsCut>(board, moves, odd, threshold, nodes);
    }

private:
    static constexpr int none = -square_count - 2;

    template <int Empties, bool ExpectsCut>
    [[gnu::always_inline]] static int search_inline(Board board, Bitboard moves, Bitboard odd,
                                                    int threshold, std::uint64_t& nodes) {
        if (moves == 0) [[unlikely]] {
            return after_pass<Empties, !ExpectsCut>(board.after_pass(), odd, threshold, nodes);
        }
        if constexpr (ExpectsCut && Empties == most) {
            return by_replies<Empties>(board, moves, odd, threshold, nodes);
        } else {
            return by_parity<Empties, ExpectsCut>(board, moves, odd, threshold, nodes);
        }
    }

    template <int Empties>
    [[gnu::always_inline]] static int by_replies(Board board, Bitboard moves, Bitboard odd,
                                                 int threshold, std::uint64_t& nodes) {
        Candidates<Empties> candidates;
        do {
            const int square = pop_square(moves);
            const Board next = board.after(square, Simd::flips(board, square));
            const Bitboard replies = Simd::moves(next);
            candidates.add(square, next, replies, last_promise(square, next, replies, odd));
        } while (moves != 0);
        nodes += candidates.size();

        int best = none;
        do {
            const auto [square, next, replies] = candidates.best();
            best = std::max(best, -search_inline<Empties - 1, false>(
                                      next, replies, odd ^ quadrant_of[square], -threshold, nodes));
        } while (best < threshold && candidates.drop_best());
        return best;
    }

    [[gnu::always_inline]] static Bitboard preferring(Bitboard wanted, Bitboard moves) {
        return (moves & wanted) != 0 ? moves & wanted : moves;
    }

    // Whoever moves last in a region tends to keep it, so lone squares and odd quadrants come
    // first.
    template <int Empties, bool ExpectsCut>
    [[gnu::always_inline]] static int by_parity(Board board, Bitboard moves, Bitboard odd,
                                                int threshold, std::uint64_t& nodes) {
        const Bitboard lone = ~neighbours(board.empty());
        int best = none;
        do {
            Bitboard choice = preferring(odd, ExpectsCut ? preferring(lone, moves) : moves);
            if constexpr (Empties > 3) {
                choice = preferring(corners, choice);
            }
            const int square = std::countr_zero(choice);
            moves ^= bit(square);
            const Board next = board.after(square, Simd::flips(board, square));
            ++nodes;
            if constexpr (Empties == 3) {
                best = std::max(best, -two(next, -threshold, nodes));
            } else {
                best = std::max(best, -search_inline<Empties - 1, !ExpectsCut>(
                                          next, Simd::moves(next), odd ^ quadrant_of[square],
                                          -threshold, nodes));
            }
        } while ((best < threshold) & (moves != 0));
        return best;
    }

    // `board` is as the other side sees it, and the score is for the side that passed.
    template <int Empties, bool ExpectsCut>
    [[gnu::noinline]] static int after_pass(Board board, Bitboard odd, int threshold,
                                            std::uint64_t& nodes) {
        const Bitboard moves = Simd::moves(board);
        return moves == 0 ? -board.final_margin()
                          : -search<Empties, ExpectsCut>(board, moves, odd, -threshold, nodes);
    }

    [[gnu::always_inline]] static int two(Board board, int threshold, std::uint64_t& nodes) {
        ++nodes;
        const int best = better_of_two(board, threshold);
        return best != none ? best : two_after_pass(board.after_pass(), -threshold);
    }

    [[gnu::noinline]] static int two_after_pass(Board board, int threshold) {
        const int best = better_of_two(board, threshold);
        return best != none ? -best : -board.final_margin();
    }

    // Both moves' flips are worked out at once, so the second's are ready if the first falls short.
    [[gnu::always_inline]] static int better_of_two(Board board, int threshold) {
        Bitboard empty = board.empty();
        const int first = pop_square(empty);
        const int second = std::countr_zero(empty);
        const Bitboard first_flips = Simd::flips(board, first);
        const Bitboard second_flips = Simd::flips(board, second);
        int best = none;
        if (first_flips != 0) {
            best = -one(board.after(first, first_flips), second);
        }
        if ((best < threshold) & (second_flips != 0)) {
            best = std::max(best, -one(board.after(second, second_flips), first));
        }
        return best;
    }

    [[gnu::always_inline]] static int one(Board board, int square) {
        const int lead = 2 * count(board.mover) - (square_count - 1);
        const int gained = last_flip_count(board.mover, square);
        if (gained != 0) {
            return lead + 1 + 2 * gained;
        }
        const int lost = last_flip_count(board.opponent, square);
        return lead - 2 * lost + (lost == 0 && lead > 0 ? 1 : -1);
    }
};

} // namespace kansosen::othello
