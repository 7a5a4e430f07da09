// Null-window search to the end of the game. Scores and thresholds are as in SearchThread::test.
// See simd/shared.hpp for how to include this.
#pragma once

#include "search/midgame.hpp"
#include "search/near_end.hpp"
#include "search/proof_size.hpp"

namespace kansosen::othello {

template <class Simd> class Endgame {
public:
    Endgame(ThreadState<Simd>& state, Midgame<Simd>& midgame)
        : m_state(state), m_midgame(midgame), m_near_end(state), m_proof_size(state),
          m_table(state.shared.table) {}

    int test(const Board& board, Certainty certainty, int threshold) {
        m_certainty = certainty;
        const Bitboard moves = Simd::moves(board);
        return test(board, moves, empties_of(board), threshold,
                    m_state.estimate(board, moves) > threshold * per_disc);
    }

private:
    // Each technique pays for itself from this many empty squares.
    static constexpr int table_from = 11;
    static constexpr int guesses_from = 11;
    static constexpr int network_from = 14;
    static constexpr int shares_from = 13;
    // Looking for a known cut among the moves of a node that is expected to have none.
    static constexpr int doubts_failure_from = 15;

    static constexpr int none = -square_count - 2;

    struct Node {
        Board board;
        Key key;
        int empties;
        int threshold;
        bool expects_cut; // As in LastSquares::search.
        int best = none;
        int move = no_move;
    };

    int test(const Board& board, Bitboard moves, int empties, int threshold, bool expects_cut) {
        if (empties < table_from) {
            return m_near_end.test(board, moves, empties, threshold, expects_cut);
        }
        if (moves == 0) [[unlikely]] {
            const Bitboard replies = Simd::moves(board.after_pass());
            return replies == 0
                       ? board.final_margin()
                       : -test(board.after_pass(), replies, empties, -threshold, !expects_cut);
        }
        if (const int ceiling = m_near_end.ceiling_of(board, empties, threshold);
            ceiling < threshold) {
            return ceiling;
        }
        const Key key = Key::of(board);
        while (true) {
            Node node{board, key, empties, threshold, expects_cut};
            settle(node, moves);
            // Another thread may have settled this node first, and then the table has the answer.
            if (m_state.return_to() == 0 || !m_state.stays_at(empties)) {
                return node.best;
            }
        }
    }

    void settle(Node& node, Bitboard moves) {
        const Entry entry = m_table.find(node.key);
        const Score bar = node.threshold * per_disc;
        if (answers(entry, node.empties) && (entry.lower > bar || entry.upper < bar)) {
            m_guesses += entry.certainty != certain ? 1 : 0;
            node.best = (entry.lower > bar ? entry.lower : entry.upper) / per_disc;
            return;
        }
        m_state.poll();
        const std::uint64_t nodes_before = m_state.nodes;
        const std::uint64_t guesses_before = m_guesses;
        if (m_certainty != certain && node.empties >= guesses_from) {
            const int side = m_midgame.guess_side(node.board, moves, {node.empties, m_certainty},
                                                  endgame_probe_depth(node.empties), bar, bar);
            if (side != 0) {
                ++m_guesses;
                node.best = node.threshold + side;
                return;
            }
        }

        const bool shares = m_state.has_company() && node.empties >= shares_from;
        if (shares) {
            m_state.mark(node.empties, node.key.check);
        }
        search_moves(node, moves, entry, shares);
        if (m_state.return_to() == 0) {
            // A search that happened to need no guess is a proof.
            const bool passes = node.best > node.threshold;
            m_table.store(node.key,
                          {node.empties, m_guesses == guesses_before ? certain : m_certainty},
                          passes ? node.best * per_disc : -top_score,
                          passes ? top_score : node.best * per_disc, passes ? node.move : no_move,
                          m_state.nodes - nodes_before);
            if (shares) {
                m_state.call_back(node.empties, node.key.check);
            }
        }
        if (shares) {
            m_state.mark(node.empties, 0);
        }
    }

    void search_moves(Node& node, Bitboard moves, const Entry& entry, bool shares) {
        Children children;
        for (Bitboard left = moves; left != 0;) {
            const int square = pop_square(left);
            const Board next = m_state.play(node.board, square);
            if (node.empties > table_from) {
                m_table.prefetch(Key::of(next));
            }
            children.add(square, next, Simd::moves(next));
        }
        if (node.empties >= (node.expects_cut ? table_from + 1 : doubts_failure_from) &&
            finds_known_cut(node, children)) {
            return;
        }
        // The move that passed a less certain test nearly always passes this one.
        bool is_ordered = (moves & (moves - 1)) == 0;
        if (entry.depth == node.empties && entry.lower > node.threshold * per_disc) {
            node.expects_cut = true;
            for (Child& child : children) {
                child.promise = child.square == entry.move ? 1 : 0;
            }
        } else if (!std::exchange(is_ordered, true)) {
            order(node, moves, children, entry.move);
        }
        do {
            const Child child = children.take_best();
            // Threads keep together on a first move that may make the others needless.
            if (shares && (node.best != none || !node.expects_cut) && !child.was_put_off &&
                m_state.is_taken(node.empties - 1, Key::of(child.board()).check)) {
                children.put_off(child);
                continue;
            }
            const int score = -test(child.board(), child.moves, node.empties - 1, -node.threshold,
                                    !node.expects_cut);
            if (score > node.best) {
                node.best = score;
                node.move = child.square;
            }
            if (node.best > node.threshold || m_state.return_to() != 0) {
                return;
            }
            if (!std::exchange(is_ordered, true)) {
                order(node, moves, children, no_move);
            }
        } while (!children.empty());
    }

    // Enhanced transposition cut-off.
    bool finds_known_cut(Node& node, Children& children) {
        for (const Child& child : children) {
            const Entry entry = m_table.find(Key::of(child.board()));
            if (answers(entry, node.empties - 1) && -entry.upper > node.threshold * per_disc) {
                m_guesses += entry.certainty != certain ? 1 : 0;
                node.best = -entry.upper / per_disc;
                node.move = child.square;
                return true;
            }
        }
        return false;
    }

    void order(Node& node, Bitboard moves, Children& children, int known_move) {
        const Score bar = node.threshold * per_disc;
        if (node.empties >= network_from) {
            const Score lead = m_state.estimate(node.board, moves) - bar;
            node.expects_cut = lead > -2 * per_disc;
            // Where every move will fail, or nearly any would pass, their values are not worth
            // knowing.
            if (node.empties >= network_from + 2 ||
                (lead >= -8 * per_disc && lead <= (4 * node.empties - 22) * per_disc)) {
                m_proof_size.order(children, bar, known_move, node.expects_cut);
                return;
            }
        }
        const MoveWeights& weights = m_state.shared.network.move_weights;
        for (Child& child : children) {
            child.promise = weights.promise_of(child.square, child.board(), child.moves);
        }
    }

    [[nodiscard]] bool answers(const Entry& entry, int empties) const {
        return entry.reach().covers({empties, m_certainty});
    }

    ThreadState<Simd>& m_state;
    Midgame<Simd>& m_midgame;
    NearEnd<Simd> m_near_end;
    ProofSize<Simd> m_proof_size;
    Table& m_table;
    Certainty m_certainty = certain;
    std::uint64_t m_guesses = 0; // Results taken on trust so far.
};

} // namespace kansosen::othello
