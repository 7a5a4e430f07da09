// Null-window search to the end of the game. Scores and thresholds are as in SearchThread::test.
// See simd/shared.hpp for how to include this.
#pragma once

#include "search/last_squares.hpp"
#include "search/midgame.hpp"

namespace kansosen::othello {

template <class Simd> class Endgame {
public:
    Endgame(ThreadState<Simd>& state, Midgame<Simd>& midgame)
        : m_state(state), m_midgame(midgame), m_table(state.shared.table) {}

    int test(const Board& board, Certainty certainty, int threshold) {
        m_certainty = certainty;
        return test(board, Simd::moves(board), empties_of(board), threshold);
    }

private:
    // Each technique pays for itself from this many empty squares.
    static constexpr int informed_from = 11;
    static constexpr int guesses_from = 11;
    static constexpr int shares_from = 13;
    static constexpr int looks_ahead_from = 18;

    static constexpr int none = -square_count - 2;

    struct Node {
        Board board;
        Key key;
        int empties;
        int threshold;
        int best = none;
        int move = no_move;
    };

    int test(const Board& board, Bitboard moves, int empties, int threshold) {
        if (empties < informed_from) {
            return near_end(board, moves, empties, odd_quadrants(board), threshold);
        }
        if (moves == 0) [[unlikely]] {
            const Bitboard replies = Simd::moves(board.after_pass());
            return replies == 0 ? board.final_margin()
                                : -test(board.after_pass(), replies, empties, -threshold);
        }
        if (const int ceiling = ceiling_of(board, empties, threshold); ceiling < threshold) {
            return ceiling;
        }
        const Key key = Key::of(board);
        while (true) {
            Node node{board, key, empties, threshold};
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
            m_table.prefetch(Key::of(next));
            children.add(square, next, Simd::moves(next));
        }
        if (finds_known_cut(node, children)) {
            return;
        }
        // The move that passed a less certain test nearly always passes this one.
        bool is_ordered = (moves & (moves - 1)) == 0;
        if (entry.depth == node.empties && entry.lower > node.threshold * per_disc) {
            for (Child& child : children) {
                child.promise = child.square == entry.move ? 1 : 0;
            }
        } else if (!std::exchange(is_ordered, true)) {
            order(node, moves, children, entry.move);
        }
        do {
            const Child child = children.take_best();
            if (shares && node.best != none && !child.was_put_off &&
                m_state.is_taken(node.empties - 1, Key::of(child.board()).check)) {
                children.put_off(child);
                continue;
            }
            const int score = -test(child.board(), child.moves, node.empties - 1, -node.threshold);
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

    void order(const Node& node, Bitboard moves, Children& children, int known_move) {
        const Score bar = node.threshold * per_disc;
        // Where every move will fail, or nearly any would pass, their values are not worth knowing.
        if (const Score lead = m_state.estimate(node.board, moves) - bar;
            node.empties < 16 &&
            (lead < -8 * per_disc || lead > (4 * node.empties - 22) * per_disc)) {
            for (Child& child : children) {
                child.promise = quick_promise(child, odd_quadrants(node.board));
            }
            return;
        }
        const int depth = std::max(0, (node.empties - looks_ahead_from + 2) / 2);
        for (Child& child : children) {
            // The exact value of a move far below the threshold does not matter.
            const Score value =
                -m_midgame.search(child.board(), child.moves, {depth, midgame_certainty},
                                  -unbounded, std::min(-bar + 10 * per_disc, unbounded));
            child.promise =
                informed_promise(child, value - bar) + (child.square == known_move ? per_disc : 0);
        }
    }

    int near_end(const Board& board, Bitboard moves, int empties, Bitboard odd, int threshold) {
        if (empties <= LastSquares<Simd>::most) {
            return LastSquares<Simd>::test(board, moves, empties, odd, threshold, m_state.nodes);
        }
        if (moves == 0) [[unlikely]] {
            const Bitboard replies = Simd::moves(board.after_pass());
            return replies == 0 ? board.final_margin()
                                : -near_end(board.after_pass(), replies, empties, odd, -threshold);
        }
        BoundCache::Slot& slot = m_bounds.slot_for(board);
        if (slot.board == board && (slot.lower > threshold || slot.upper < threshold)) {
            return slot.lower > threshold ? slot.lower : slot.upper;
        }
        if (const int ceiling = ceiling_of(board, empties, threshold); ceiling < threshold) {
            return ceiling;
        }
        Children children;
        do {
            const int square = pop_square(moves);
            const Board next = m_state.play(board, square);
            Child& child = children.add(square, next, Simd::moves(next));
            child.promise = quick_promise(child, odd);
            __builtin_prefetch(&m_bounds.slot_for(next));
        } while (moves != 0);

        int best = none;
        do {
            const Child child = children.take_best();
            best = std::max(best, -near_end(child.board(), child.moves, empties - 1,
                                            odd ^ quadrant_of[child.square], -threshold));
        } while (best < threshold && !children.empty());
        slot = {board, static_cast<std::int8_t>(best > threshold ? best : -square_count),
                static_cast<std::int8_t>(best > threshold ? square_count : best)};
        return best;
    }

    // What the opponent's stable discs leave the mover, if that has a chance of being too little.
    [[nodiscard]] int ceiling_of(const Board& board, int empties, int threshold) const {
        if (square_count - 2 * count(board.opponent) + 3 * empties / 2 > threshold) {
            return square_count;
        }
        return square_count - 2 * count(stable_discs(m_edges, board.opponent, board.mover));
    }

    [[nodiscard]] bool answers(const Entry& entry, int empties) const {
        return entry.reach().covers({empties, m_certainty});
    }

    ThreadState<Simd>& m_state;
    Midgame<Simd>& m_midgame;
    Table& m_table;
    const EdgeStability& m_edges = edge_stability();
    BoundCache m_bounds;
    Certainty m_certainty = certain;
    std::uint64_t m_guesses = 0; // Results taken on trust so far.
};

} // namespace kansosen::othello
