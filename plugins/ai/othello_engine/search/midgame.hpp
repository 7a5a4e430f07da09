// Principal-variation search to a depth, with Multi-ProbCut. See simd/shared.hpp for how to include
// this.
#pragma once

#include "search/thread_state.hpp"

namespace kansosen::othello {

template <class Simd> class Midgame {
public:
    explicit Midgame(ThreadState<Simd>& state) : m_state(state), m_table(state.shared.table) {}

    // Fail-soft. `moves` are the mover's.
    Score search(const Board& board, Bitboard moves, Reach reach, Score alpha, Score beta) {
        if (reach.depth == 0) {
            return m_state.estimate(board, moves);
        }
        if (moves == 0) [[unlikely]] {
            const Bitboard replies = Simd::moves(board.after_pass());
            return replies == 0 ? board.final_margin() * per_disc
                                : -search(board.after_pass(), replies, reach, -beta, -alpha);
        }
        const bool is_null_window = beta - alpha == 1;
        const bool may_guess = is_null_window && reach.certainty != certain;
        if (may_guess && reach.depth <= estimate_cuts_to) {
            const Score estimate = m_state.estimate(board, moves);
            const Score margin = m_state.shared.margins.at(empties_of(board), reach).by_estimate;
            if (estimate - margin >= beta) {
                return estimate - margin;
            }
            if (estimate + margin <= alpha) {
                return estimate + margin;
            }
        }
        if (reach.depth == 1) {
            return best_estimate(board, moves, beta);
        }

        const Key key = Key::of(board);
        const Entry entry = m_table.find(key);
        if (is_null_window && entry.reach().covers(reach)) {
            if (entry.lower >= beta) {
                return entry.lower;
            }
            if (entry.upper <= alpha) {
                return entry.upper;
            }
        }
        if (may_guess && probe_depth(reach.depth) > 0) {
            const int side = guess_side(board, moves, reach, probe_depth(reach.depth), alpha, beta);
            if (side != 0) {
                return side > 0 ? beta : alpha;
            }
        }
        Node node{.board = board, .key = key, .reach = reach, .alpha = alpha, .beta = beta};
        return search_moves(node, moves,
                            entry.move != no_move ? entry.move : m_table.find(key).move);
    }

    // Whether a shallow search says that one of this reach would give at least `high` (1) or at
    // most `low` (-1). 0 if it cannot tell.
    int guess_side(const Board& board, Bitboard moves, Reach reach, int depth, Score low,
                   Score high) {
        const auto margins = m_state.shared.margins.at(empties_of(board), reach);
        const Score estimate = m_state.estimate(board, moves);
        const Reach probe{depth, std::min(reach.certainty, midgame_certainty)};
        // A probe that the estimate gives little hope for is not worth its cost.
        const Score hope = margins.by_probe - margins.by_estimate / 2;
        if (const Score bar = high + margins.by_probe;
            estimate >= high + hope && bar < top_score &&
            search(board, moves, probe, bar - 1, bar) >= bar) {
            return 1;
        }
        if (const Score bar = low - margins.by_probe;
            estimate <= low - hope && bar > -top_score &&
            search(board, moves, probe, bar, bar + 1) <= bar) {
            return -1;
        }
        return 0;
    }

private:
    static constexpr int estimate_cuts_to = 3;
    static constexpr int shares_from = 5;

    struct Node {
        Board board;
        Key key;
        Reach reach;
        Score alpha;
        Score beta;
        Score best = -unbounded;
        int move = no_move;
    };

    Score best_estimate(const Board& board, Bitboard moves, Score beta) {
        MoveGains& gains = m_gains[empties_of(board)];
        const Score estimate = m_state.estimate(board, moves);
        Score best = -unbounded;
        do {
            const int square = gains.pop_best(moves);
            const Board next = m_state.play(board, square);
            const Score value = -m_state.estimate(next, Simd::moves(next));
            gains.note(square, value - estimate);
            best = std::max(best, value);
        } while (best < beta && moves != 0);
        return best;
    }

    Score search_moves(Node& node, Bitboard moves, int known_move) {
        m_state.poll();
        const std::uint64_t nodes_before = m_state.nodes;
        const Score alpha = node.alpha;
        const int empties = empties_of(node.board);
        const bool shares = m_state.has_company() && node.reach.depth >= shares_from;
        if (shares) {
            m_state.mark(empties, node.key.check);
        }

        Children children;
        if (known_move != no_move && (moves & bit(known_move)) != 0) {
            const Board next = m_state.play(node.board, known_move);
            try_move(node, known_move, next, Simd::moves(next));
            moves ^= bit(known_move);
        }
        if (node.best < node.beta) {
            list(node, moves, children);
        }
        while (!children.empty() && node.best < node.beta && !m_state.is_halted()) {
            const Child child = children.take_best();
            if (shares && node.best != -unbounded && !child.was_put_off &&
                m_state.is_taken(empties - 1, Key::of(child.board()).check)) {
                children.put_off(child);
            } else {
                try_move(node, child.square, child.board(), child.moves);
            }
        }

        if (shares) {
            m_state.mark(empties, 0);
        }
        if (!m_state.is_halted()) {
            m_table.store(node.key, node.reach, node.best > alpha ? node.best : -top_score,
                          node.best < node.beta ? node.best : top_score, node.move,
                          m_state.nodes - nodes_before);
        }
        return node.best;
    }

    void try_move(Node& node, int square, const Board& next, Bitboard replies) {
        const Reach reach{node.reach.depth - 1, node.reach.certainty};
        Score score = node.alpha + 1;
        if (node.best != -unbounded || node.beta - node.alpha == 1) {
            score = -search(next, replies, reach, -node.alpha - 1, -node.alpha);
        }
        if (score > node.alpha && score < node.beta) {
            score = -search(next, replies, reach, -node.beta, -node.alpha);
        }
        node.best = std::max(node.best, score);
        if (score > node.alpha) {
            node.alpha = score;
            node.move = square;
        }
    }

    // A move that looks good enough is tried at once, which mostly spares evaluating the rest.
    void list(Node& node, Bitboard moves, Children& children) {
        const int depth = node.reach.depth;
        const Score good_enough = depth <= 4 && node.beta - node.alpha == 1
                                      ? node.beta + (depth - 2) * per_disc
                                      : unbounded;
        MoveGains& gains = m_gains[empties_of(node.board)];
        const Score estimate = m_state.estimate(node.board, Simd::moves(node.board));
        while (moves != 0 && node.best < node.beta) {
            const int square = gains.pop_best(moves);
            const Board next = m_state.play(node.board, square);
            const Bitboard replies = Simd::moves(next);
            if (depth > 4) {
                m_table.prefetch(Key::of(next));
            }
            const Score value = -m_state.estimate(next, replies);
            gains.note(square, value - estimate);
            if (value >= good_enough) {
                try_move(node, square, next, replies);
                continue;
            }
            // Of two moves that are as good, the one with fewer replies is cheaper to search.
            children.add(square, next, replies).promise = value - count(replies) * per_disc / 3;
        }
    }

    ThreadState<Simd>& m_state;
    Table& m_table;
    std::array<MoveGains, square_count + 1> m_gains{}; // By empty squares.
};

} // namespace kansosen::othello
