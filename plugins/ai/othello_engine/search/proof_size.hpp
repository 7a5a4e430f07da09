// Orders the moves of an endgame node by the work that proving each would take. One move must pass
// the threshold against every reply, so the work is the least over our moves and the sum over the
// replies. `bar` is the threshold as a Score. See simd/shared.hpp for how to include this.
#pragma once

#include "search/thread_state.hpp"

namespace kansosen::othello {

template <class Simd> class ProofSize {
public:
    explicit ProofSize(ThreadState<Simd>& state) : m_state(state) {}

    // Sets the promise of each child.
    void order(Children& children, Score bar, int known_move, bool expects_cut) {
        const Score most = glance(children, bar);
        const int plies =
            plies_worth_looking(empties_of(children.begin()->board()) + 1, most, expects_cut);
        if (plies > 0) {
            look_ahead(children, bar, plies);
        }
        for (Child& child : children) {
            child.promise += child.square == known_move ? per_disc : 0;
        }
    }

private:
    static constexpr Score beyond_any = 1 << 16;

    // Sets each child's promise by the evaluations alone, and gives the highest.
    Score glance(Children& children, Score bar) {
        const MoveWeights& weights = m_state.shared.network.move_weights;
        Score most = -beyond_any;
        for (Child& child : children) {
            const Board after = child.board();
            child.promise =
                informed_promise(after, child.moves, -m_state.estimate(after, child.moves) - bar) +
                small_evaluation_share(weights.promise_of(child.square, after, child.moves),
                                       child.moves);
            most = std::max(most, child.promise);
        }
        return most;
    }

    // Looks beyond the children that come near the best, which then rank above the rest.
    void look_ahead(Children& children, Score bar, int plies) {
        children.sort();
        const Score least = children.begin()->promise - 6 * per_disc;
        if (children.size() < 2 || children.begin()[1].promise < least) {
            return;
        }
        Score most = -beyond_any;
        for (Child& child : children) {
            if (child.promise >= least) {
                child.promise = promise_of(child, bar, plies, most);
                most = std::max(most, child.promise);
                child.promise += beyond_any;
            }
        }
    }

    // `child` has had a glance. The result is exact only above `floor`.
    Score promise_of(const Child& child, Score bar, int plies, Score floor) {
        if (plies == 0 || child.moves == 0) {
            return child.promise;
        }
        const auto with_glance = [&](Score deeper) {
            return deeper + (child.promise - deeper) / 4;
        };
        Score all = beyond_any;
        for (Bitboard left = child.moves; left != 0 && with_glance(all) > floor;) {
            const Board reply = m_state.play(child.board(), pop_square(left));
            all = promise_of_both(all, best_answer(reply, bar, plies - 1));
        }
        return with_glance(all);
    }

    Score best_answer(const Board& board, Score bar, int plies) {
        Bitboard moves = Simd::moves(board);
        if (plies == 0 || moves == 0) {
            const Board passed = board.after_pass();
            return informed_promise(passed, Simd::moves(passed),
                                    m_state.estimate(board, moves) - bar);
        }
        Children children;
        while (moves != 0) {
            const int square = pop_square(moves);
            const Board next = m_state.play(board, square);
            children.add(square, next, Simd::moves(next));
        }
        const Score least = glance(children, bar) - 2 * per_disc;
        Score most = -beyond_any;
        while (!children.empty()) {
            const Child child = children.take_best();
            if (child.promise < least) {
                break;
            }
            most = std::max(most, promise_of(child, bar, plies - 1, most));
        }
        return most;
    }

    ThreadState<Simd>& m_state;
};

} // namespace kansosen::othello
