// The exact search between the last squares and the shared table. Scores and thresholds are as in
// SearchThread::test. See simd/shared.hpp for how to include this.
#pragma once

#include "search/last_squares.hpp"
#include "search/thread_state.hpp"

namespace kansosen::othello {

template <class Simd> class NearEnd {
public:
    explicit NearEnd(ThreadState<Simd>& state)
        : m_state(state), m_weights(state.shared.network.move_weights) {}

    // For at most 16 empty squares. `expects_cut` is as in LastSquares::search.
    int test(const Board& board, Bitboard moves, int empties, int threshold, bool expects_cut) {
        if (empties <= last) {
            return LastSquares<Simd>::test(board, moves, threshold, m_state.nodes);
        }
        const Bitboard odd = odd_quadrants(board);
        return expects_cut ? search<true>(board, moves, empties, odd, threshold)
                           : search<false>(board, moves, empties, odd, threshold);
    }

    // What the opponent's stable discs leave the mover, if that has a chance of being too little.
    [[nodiscard]] int ceiling_of(const Board& board, int empties, int threshold) const {
        if (square_count - 2 * count(board.opponent) + 3 * empties > threshold) {
            return square_count;
        }
        return square_count - 2 * count(stable_discs(m_edges, board.opponent, board.mover));
    }

private:
    static constexpr int last = LastSquares<Simd>::most;
    // MoveWeights pays for itself from this many empty squares.
    static constexpr int weighs_from = 10;

    template <bool ExpectsCut>
    [[gnu::noinline]] int search(Board board, Bitboard moves, int empties, Bitboard odd,
                                 int threshold) {
        if (moves == 0) [[unlikely]] {
            const Bitboard replies = Simd::moves(board.after_pass());
            return replies == 0 ? board.final_margin()
                                : -search<!ExpectsCut>(board.after_pass(), replies, empties, odd,
                                                       -threshold);
        }
        const std::uint64_t hash = quick_hash(board);
        BoundCache::Slot& slot = m_bounds.slot_for(hash);
        if (const int known = slot.answer(hash, threshold); known != threshold) {
            return known;
        }
        if constexpr (!ExpectsCut) {
            if (const int ceiling = ceiling_of(board, empties, threshold); ceiling < threshold) {
                return ceiling;
            }
        }
        const int best = best_of<ExpectsCut>(board, moves, empties, odd, threshold);
        slot.store(hash, best, threshold);
        return best;
    }

    template <bool ExpectsCut>
    [[gnu::always_inline]] int best_of(Board board, Bitboard moves, int empties, Bitboard odd,
                                       int threshold) {
        Candidates<16> candidates;
        do {
            const int square = pop_square(moves);
            const Board next = m_state.play(board, square);
            const Bitboard replies = Simd::moves(next);
            if (empties - 1 > last) {
                __builtin_prefetch(&m_bounds.slot_for(quick_hash(next)));
            }
            candidates.add(square, next, replies,
                           ExpectsCut && empties >= weighs_from
                               ? m_weights.promise_of(square, next, replies)
                               : last_promise(square, next, replies, odd));
        } while (moves != 0);

        int best = -square_count;
        do {
            const auto [square, next, replies] = candidates.best();
            const Bitboard next_odd = odd ^ quadrant_of[square];
            const int reply =
                empties - 1 == last
                    ? LastSquares<Simd>::template search<last, !ExpectsCut>(
                          next, replies, next_odd, -threshold, m_state.nodes)
                    : search<!ExpectsCut>(next, replies, empties - 1, next_odd, -threshold);
            best = std::max(best, -reply);
        } while (best < threshold && candidates.drop_best());
        return best;
    }

    ThreadState<Simd>& m_state;
    const MoveWeights& m_weights;
    const EdgeStability& m_edges = edge_stability();
    BoundCache m_bounds;
};

} // namespace kansosen::othello
