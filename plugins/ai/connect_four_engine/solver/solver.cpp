#include "solver.hpp"

#include "follow_up.hpp"

namespace kansosen::connect_four {
namespace {

// Who wins comes first. A quick end is cheap to find or to rule out. A slow one is cheapest to
// approach from the draw, because only the last step then has to fail.
Score next_target(Bounds left, Score least_exact) {
    if (left.upper < 0) {
        return 1 - next_target(-left, least_exact);
    }
    if (left.lower <= 0) {
        return left.upper > 0 ? 1 : 0;
    }
    const Score quick = std::max(9, least_exact);
    if (left.lower < quick && left.upper >= quick) {
        return quick;
    }
    return std::max(left.lower + 1, least_exact);
}

} // namespace

Score Solver::solve(const Board& board, Score least_exact) {
    Bounds left;
    while (rounded(left.lower, least_exact) != rounded(left.upper, least_exact)) {
        const Score target = next_target(left, least_exact);
        const Score found = bound(board, target);
        (found >= target ? left.lower : left.upper) = found;
    }
    return rounded(left.lower, least_exact);
}

Score Solver::solve_if_quick(const Board& board, Score least) {
    Score score = 0;
    for (Score target = least; reaches(board, target); ++target) {
        score = target;
    }
    for (Score target = -least; score <= 0 && !reaches(board, target + 1); --target) {
        score = target;
    }
    return score;
}

Score Solver::bound(const Board& board, Score target) {
    if (board.is_over()) {
        return board.is_lost() ? -win_with_disc(board.played) : 0;
    }
    if (board.winning_moves() != 0) {
        return win_with_disc(board.played + 1);
    }
    const Holes moves = board.safe_moves();
    if (moves == 0) {
        return -win_with_disc(board.played + 2);
    }
    const Fingerprint print = Fingerprint::of(board);
    const Bounds known = m_table.find(print);
    if (known.lower >= target) {
        return known.lower;
    }
    return known.upper < target ? known.upper : search(board, moves, print, target);
}

Score Solver::search(const Board& board, Holes moves, const Fingerprint& print, Score target) {
    if (++m_nodes % nodes_between_checkpoints == 0 && m_checkpoint) [[unlikely]] {
        m_checkpoint();
    }
    if (const Score worst = -win_with_disc(board.played + 4); worst >= target) {
        return worst;
    }
    if (board.played >= hole_count - 2 || (target > 0 && !has_four(board.mover | board.empty()))) {
        return 0;
    }

    Children children;
    for (; moves != 0; moves &= moves - 1) {
        const Holes move = lowest(moves);
        const Board next = board.after(move);
        const Holes threats = threats_of(next.waiter, next.empty());
        const Holes replies = next.safe_moves(threats);
        if (replies == 0) {
            return win_with_disc(board.played + 3);
        }
        if (target <= best_follow_up && follow_up_reaches(next, threats, target)) {
            return std::max(target, 0);
        }
        Child& child = children.items[children.size++];
        child.move = move;
        child.threats = threats;
        child.replies = replies;
    }
    if (const Score best = win_with_disc(board.played + 5); best < target) {
        return best;
    }

    const std::uint64_t nodes_before = m_nodes;
    const Score found = search_children(board, children, target);
    m_table.store(print, found >= target ? Bounds{.lower = found} : Bounds{.upper = found},
                  m_nodes - nodes_before);
    return found;
}

Score Solver::search_children(const Board& board, Children& children, Score target) {
    for (Child& child : children) {
        child.print = Fingerprint::of(board.after(child.move));
        m_table.prefetch(child.print);
    }
    // Gives the table's entries time to arrive.
    sort(board, children);

    // Any move that is already known to succeed spares a search of those before it.
    for (const Child& child : children) {
        if (const Score known = -m_table.find(child.print).upper; known >= target) {
            return known;
        }
    }

    Score best = -top_score;
    Holes failed = 0;
    for (const Child& child : children) {
        Score found = -m_table.find(child.print).lower;
        if (found >= target) {
            found = -search(board.after(child.move), child.replies, child.print, 1 - target);
            if (found >= target) {
                m_history.learn(board, child.move, failed);
                return found;
            }
            failed |= child.move;
        }
        best = std::max(best, found);
    }
    return best;
}

void Solver::sort(const Board& board, Children& children) const {
    if (children.size == 1) {
        return;
    }
    const Promise promise(board);
    for (int index = 0; index < children.size; ++index) {
        Child child = children.items[index];
        child.rank = (128 * promise.of(child.move, child.threats, child.replies)) +
                     m_history.of(board, child.move);
        int place = index;
        for (; place > 0 && children.items[place - 1].rank < child.rank; --place) {
            children.items[place] = children.items[place - 1];
        }
        children.items[place] = child;
    }
}

} // namespace kansosen::connect_four
