#include "general/solver/solver.hpp"

namespace kansosen::general {
namespace {

// What keeping the turn adds to a move's rank. The other terms are parts of it.
constexpr int turn_promise = 1024;

} // namespace

Solver::Solver(const Task& task, Table& table, Meter& meter, std::size_t plies_left,
               std::uint64_t variety)
    : m_knowledge(task.knowledge), m_table(table), m_walker(task.root.game(), meter),
      m_plies_left(static_cast<int>(plies_left)), m_variety(variety),
      m_evaluates(m_knowledge.method == Method::lookahead && !m_knowledge.evaluator.reads_text() &&
                  !m_knowledge.evaluator.counts_moves()) {
    m_frames.push_back(
        std::make_unique<Frame>(Frame{.position = task.root, .mover = task.root.to_move()}));
}

Score Solver::test(std::span<const Move> line, Score target) {
    int ply = 0;
    for (const Move move : line) {
        enter(ply++, move);
    }
    return test_for(m_frames[0]->mover, ply, target);
}

void Solver::extend(std::vector<Move>& line, Score score) {
    const Seat seat = m_frames[0]->mover;
    int ply = 0;
    for (const Move move : line) {
        enter(ply++, move);
    }
    for (; m_frames[ply]->mover != nobody; ++ply) {
        const Frame& frame = *m_frames[ply];
        const Score target = frame.mover == seat ? score : -score;
        std::vector<Move> moves = frame.position.legal_moves();
        if (const auto known = m_table.find(m_walker.key(frame.position), ply)) {
            std::ranges::sort(moves, {},
                              [&](Move move) { return std::pair(move != known->move, move); });
        }
        const auto best = std::ranges::find_if(moves, [&](Move move) {
            enter(ply, move);
            return test_for(frame.mover, ply + 1, target) >= target;
        });
        if (best == moves.end()) {
            return; // The game's hash or text leaves something out.
        }
        line.push_back(*best);
    }
}

// Plays a move of the position at `ply` into the next frame.
const Solver::Frame& Solver::enter(int ply, Move move) {
    const Position& position = m_frames[ply]->position;
    if (m_frames.size() == static_cast<std::size_t>(ply) + 1) [[unlikely]] {
        m_frames.push_back(std::make_unique<Frame>(Frame{.position = position}));
    }
    Frame& next = *m_frames[ply + 1];
    m_walker.play(next.position, position, move);
    next.mover = next.position.to_move();
    return next;
}

Score Solver::test_for(Seat seat, int ply, Score target) {
    const Frame& frame = *m_frames[ply];
    if (frame.mover == nobody) {
        return ai::result_of(frame.position, seat, ply);
    }
    return frame.mover == seat ? test_position(ply, target) : -test_position(ply, 1 - target);
}

Score Solver::test_position(int ply, Score target) {
    m_walker.check_budget();
    const Score soonest_win = ai::outright_win_at(ply + 1);
    if (target > soonest_win || target <= -soonest_win) {
        return target > 0 ? soonest_win : -soonest_win;
    }
    Frame& frame = *m_frames[ply];
    m_walker.list(frame.position, ply, frame.moves);
    // Close to the end, looking up and ranking cost more than they save.
    constexpr int few = 3;
    if (frame.moves.size() == 1 || (m_plies_left - ply <= few && frame.moves.size() <= few)) {
        return test_in_order(ply, target);
    }
    const std::uint64_t key = m_walker.key(frame.position);
    const std::optional<Table::Entry> known = m_table.find(key, ply);
    if (known && known->settles(target - 1, target)) {
        return known->score;
    }
    const bool has_favourite = known && std::ranges::count(frame.moves, known->move) != 0;
    const std::uint64_t nodes_before = m_walker.meter().nodes();
    Table::Entry best =
        test_ranked(ply, target, has_favourite ? std::optional(known->move) : std::nullopt);
    best.depth = static_cast<int>(std::bit_width(m_walker.meter().nodes() - nodes_before));
    best.bound = best.score >= target ? KS_BOUND_LOWER : KS_BOUND_UPPER;
    if (best.score >= target && !m_evaluates) {
        reward(ply, best);
    }
    m_table.store(key, ply, best);
    return best.score;
}

Table::Entry Solver::test_ranked(int ply, Score target, std::optional<Move> favourite) {
    Frame& frame = *m_frames[ply];
    frame.ranked.clear();
    Table::Entry best{-ai::infinity};
    const auto reaches = [&](Move move) {
        enter(ply, move);
        if (const Score score = test_for(frame.mover, ply + 1, target); score > best.score) {
            best = {score, move};
        }
        return best.score >= target;
    };
    if (favourite && reaches(*favourite)) {
        return best;
    }
    if (const std::optional<Table::Entry> at_once = rank_moves(ply, target, favourite)) {
        frame.ranked.clear();
        return *at_once;
    }
    for (std::size_t index = 0; index < frame.ranked.size() && best.score < target; ++index) {
        reaches(frame.ranked[index].move);
    }
    return best;
}

// The move reached its target, and those ranked before it did not.
void Solver::reward(int ply, const Table::Entry& best) {
    const Frame& frame = *m_frames[ply];
    for (const Ranked& tried : frame.ranked) {
        int& history = m_history(frame.mover, tried.move);
        const int bonus = 2 * best.depth;
        history += (tried.move == best.move ? bonus : -bonus) - history * bonus / turn_promise;
        if (tried.move == best.move) {
            return;
        }
    }
}

Score Solver::test_in_order(int ply, Score target) {
    const MoveBuffer& moves = m_frames[ply]->moves;
    Score best = -ai::infinity;
    for (std::size_t index = 0; index < moves.size() && best < target; ++index) {
        enter(ply, moves[index]);
        best = std::max(best, test_for(m_frames[ply]->mover, ply + 1, target));
    }
    return best;
}

// Gives a move that ends the game well enough, if there is one.
std::optional<Table::Entry> Solver::rank_moves(int ply, Score target, std::optional<Move> tried) {
    Frame& frame = *m_frames[ply];
    frame.ranked.clear();
    for (const Move move : frame.moves) {
        if (move == tried) {
            continue;
        }
        const Frame& next = enter(ply, move);
        Score promise = m_history(frame.mover, move);
        if (next.mover != nobody) {
            promise += promise_of_entered(ply);
        } else if (const Score result = test_for(frame.mover, ply + 1, target); result >= target) {
            return Table::Entry{result, move};
        }
        if (m_variety != 0) {
            promise += static_cast<Score>(mix(m_variety + static_cast<std::uint32_t>(move)) %
                                          (turn_promise / 2));
        }
        frame.ranked.push_back({promise, move});
    }
    // A total order, so that every standard library gives the same search.
    std::ranges::sort(frame.ranked, std::greater(),
                      [](const Ranked& ranked) { return std::pair(ranked.promise, ranked.move); });
    return std::nullopt;
}

Score Solver::promise_of_entered(int ply) {
    const Frame& frame = *m_frames[ply];
    const Frame& next = *m_frames[ply + 1];
    const Score sign = next.mover == frame.mover ? 1 : -1;
    Score promise = sign * turn_promise;
    if (m_evaluates) {
        promise += sign * m_knowledge.evaluator.estimate(next.position, next.mover, {}, {}) *
                   (turn_promise / 2) / m_knowledge.swing;
    }
    // Leaving few replies is often good, and always makes the proof smaller.
    if (m_knowledge.persistence < 0.85) {
        m_walker.list(next.position, ply + 1, m_replies);
        promise -= static_cast<Score>(m_replies.size()) * (turn_promise / 4);
    }
    return promise;
}

} // namespace kansosen::general
