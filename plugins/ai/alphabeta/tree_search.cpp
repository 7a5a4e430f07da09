#include "alphabeta/tree_search.hpp"

#include "common/walking.hpp"

namespace kansosen::alphabeta {

using namespace ai;

namespace {

// From this depth on, a subtree costs so much that it pays to look at each move before ordering.
constexpr int depth_worth_a_look = 3;

int one_less(int depth) {
    return depth == to_the_end ? depth : depth - 1;
}

} // namespace

TreeSearch::TreeSearch(const Position& root, const Judge& judge, Table& table, ai::Meter& meter)
    : m_judge(judge), m_table(table), m_meter(meter),
      m_hash(find_extension<ks_hash_extension>(root.game(), KS_EXTENSION_HASH)),
      m_history(2 * history_size) {
    m_frames.push_back(std::make_unique<Frame>(Frame{.position = root, .mover = root.to_move()}));
}

Finding TreeSearch::value_of(Move move, int depth, Score floor) {
    m_must_finish = depth == 1;
    const Window window{floor, infinity};
    return floor == -infinity ? search_move(0, move, depth, window)
                              : scout_move(0, move, depth, window);
}

std::vector<Move> TreeSearch::line_after(Move move) const {
    std::vector<Move> line = m_frames[1]->line;
    line.insert(line.begin(), move);
    return line;
}

// Plays a move of the position at `ply` into the next frame.
TreeSearch::Frame& TreeSearch::enter(int ply, Move move) {
    if (m_meter.is_spent() && (!m_must_finish || m_meter.is_stopped())) [[unlikely]] {
        throw OutOfBudget();
    }
    m_meter.count_node();
    m_meter.step();
    const Position& position = m_frames[ply]->position;
    if (m_frames.size() == static_cast<std::size_t>(ply) + 1) [[unlikely]] {
        m_frames.push_back(std::make_unique<Frame>(Frame{.position = position}));
    }
    Frame& next = *m_frames[ply + 1];
    next.position.become_after(position, move);
    next.mover = next.position.to_move();
    next.line.clear();
    return next;
}

// The window and the answer are the mover's at `ply`, whoever moves next.
Finding TreeSearch::search_move(int ply, Move move, int depth, Window window) {
    const Seat mover = m_frames[ply]->mover;
    const Frame& next = enter(ply, move);
    if (next.mover == nobody) {
        return {result_of(next.position, mover, ply + 1), true};
    }
    if (depth == 1) {
        const Score estimate = m_judge.estimate(next.position, next.mover);
        return {next.mover == mover ? estimate : -estimate, false};
    }
    if (next.mover == mover) {
        return search_position(ply + 1, one_less(depth), window);
    }
    const Finding reply = search_position(ply + 1, one_less(depth), {-window.beta, -window.alpha});
    return {-reply.score, reply.is_proved};
}

// For a move that is probably no better than alpha, which is cheaper to show than its value.
Finding TreeSearch::scout_move(int ply, Move move, int depth, Window window) {
    const Finding bound = search_move(ply, move, depth, {window.alpha, window.alpha + 1});
    const bool is_inside = bound.score > window.alpha && bound.score < window.beta;
    return is_inside && depth > 1 ? search_move(ply, move, depth, window) : bound;
}

Finding TreeSearch::search_position(int ply, int depth, Window window) {
    const Score soonest_win = outright_win_at(ply + 1);
    if (window.alpha >= soonest_win) {
        return {soonest_win, true};
    }
    if (window.beta <= -soonest_win) {
        return {-soonest_win, true};
    }

    Frame& frame = *m_frames[ply];
    ai::list_moves(frame.position, ply, frame.moves);
    if (m_hash == nullptr || depth == 1 || frame.moves.size() == 1) {
        return search_moves(ply, depth, window, std::nullopt).finding;
    }

    const std::uint64_t key = m_hash->hash(frame.position.handle());
    std::optional<Move> favourite;
    if (const Table::Entry* known = m_table.find(key)) {
        favourite = known->move;
        const Score score = delayed(known->score, ply);
        const bool settles =
            score >= window.beta ? known->bound != KS_BOUND_UPPER : known->bound != KS_BOUND_LOWER;
        // A wider window may lie on the best line, which an answer from the table would cut short.
        if (window.is_null() && known->depth >= depth && settles) {
            return {score, known->depth == to_the_end};
        }
    }

    const auto [finding, move] = search_moves(ply, depth, window, favourite);
    ks_bound bound = finding.score >= window.beta ? KS_BOUND_LOWER : KS_BOUND_EXACT;
    if (finding.score <= window.alpha) {
        bound = KS_BOUND_UPPER;
    }
    m_table.store({.key = key,
                   .score = delayed(finding.score, -ply),
                   .move = bound == KS_BOUND_UPPER ? favourite.value_or(move) : move,
                   .depth = static_cast<std::int16_t>(finding.is_proved ? to_the_end : depth),
                   .bound = static_cast<std::uint8_t>(bound)});
    return finding;
}

TreeSearch::Choice TreeSearch::search_moves(int ply, int depth, Window window,
                                            std::optional<Move> favourite) {
    Frame& frame = *m_frames[ply];
    MoveBuffer& moves = frame.moves;

    // The favourite often causes a cut-off, so the others are ordered only after it has failed.
    Move* const found = favourite ? std::ranges::find(moves, *favourite) : moves.end();
    const std::size_t unordered = found != moves.end() ? 1 : 0;
    if (found != moves.end()) {
        std::iter_swap(moves.begin(), found);
    }

    Choice best{.finding = {-infinity, true}, .move = moves[0]};
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (index == unordered && index + 1 < moves.size()) {
            order_moves(ply, depth, index);
        }
        const Move move = moves[index];
        const Finding finding = index == 0 ? search_move(ply, move, depth, window)
                                           : scout_move(ply, move, depth, window);
        if (finding.score >= window.beta) {
            frame.killer = move;
            history_of(frame.mover, move) += depth == to_the_end ? 1 : depth * depth;
            return {finding, move}; // A lower bound rests on this move alone.
        }
        best.finding.is_proved = best.finding.is_proved && finding.is_proved;
        if (finding.score > best.finding.score) {
            best.finding.score = finding.score;
            best.move = move;
        }
        if (finding.score > window.alpha) {
            window.alpha = finding.score;
            const std::vector<Move>& rest = m_frames[ply + 1]->line;
            frame.line.assign(1, move);
            frame.line.insert(frame.line.end(), rest.begin(), rest.end());
        }
    }
    return best;
}

// Sorts the moves from index `first` on, the most promising first.
void TreeSearch::order_moves(int ply, int depth, std::size_t first) {
    Frame& frame = *m_frames[ply];
    frame.candidates.clear();
    for (std::size_t index = first; index < frame.moves.size(); ++index) {
        const Move move = frame.moves[index];
        frame.candidates.push_back({promise_of(ply, move, depth), move});
    }
    // A total order, so that every standard library gives the same search.
    std::ranges::sort(frame.candidates, [](const Candidate& left, const Candidate& right) {
        return left.promise != right.promise ? left.promise > right.promise
                                             : left.move < right.move;
    });
    std::ranges::transform(frame.candidates, frame.moves.begin() + first, &Candidate::move);
}

Score TreeSearch::promise_of(int ply, Move move, int depth) {
    const Frame& frame = *m_frames[ply];
    if (depth < depth_worth_a_look || !m_judge.can_estimate()) {
        return frame.killer == move ? infinity : history_of(frame.mover, move);
    }
    const Frame& next = enter(ply, move);
    if (next.mover == nobody) {
        return result_of(next.position, frame.mover, ply + 1);
    }
    Score promise = 0;
    if (depth == to_the_end) {
        // Leaving few replies is often good, and always makes the proof smaller.
        next.position.legal_moves(m_replies);
        promise = static_cast<Score>(m_replies.size());
    } else {
        promise = m_judge.estimate(next.position, next.mover);
    }
    return next.mover == frame.mover ? promise : -promise;
}

// Moves are any integers, so a few share a counter.
Score& TreeSearch::history_of(Seat mover, Move move) {
    return m_history[2 * (mix(static_cast<std::uint64_t>(move)) % history_size) + mover];
}

} // namespace kansosen::alphabeta
