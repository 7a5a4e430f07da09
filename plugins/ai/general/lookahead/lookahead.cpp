#include "general/lookahead/lookahead.hpp"

namespace kansosen::general {
namespace {

constexpr int most_history = 2048;

// Of the moves at the last ply, only the first few are worth picking out.
constexpr std::size_t moves_worth_picking = 4;

// From this depth on, a subtree costs so much that it pays to look at each move before ranking.
constexpr int depth_worth_a_look = 3;

// Up to this depth, a position is not searched if the mover is ahead by several swings.
constexpr int depth_of_futility = 3;

// In plies, for the move at this place in the ranking.
int reduction_for(int depth, std::size_t index) {
    if (depth < 3 || index < 2) {
        return 0;
    }
    const auto log2 = [](std::size_t number) {
        return static_cast<int>(std::bit_width(number)) - 1;
    };
    return std::min((5 + 3 * log2(depth) * log2(index)) / 10, depth - 1);
}

} // namespace

Lookahead::Lookahead(const Position& root, const Knowledge& knowledge, Table& table, Meter& meter)
    : m_knowledge(knowledge), m_table(table), m_walker(root.game(), meter) {
    m_frames.push_back(std::make_unique<Frame>(Frame{.position = root, .mover = root.to_move()}));
    list(0);
}

Score Lookahead::value_of(Move move, int depth, Score alpha, Score beta) {
    m_last_extended_ply = 2 * depth + 8;
    enter(0, move);
    return depth == 0 ? estimate_for(m_frames[0]->mover, 1) : search_entered(0, depth, alpha, beta);
}

std::vector<Move> Lookahead::line_after(Move move) const {
    std::vector<Move> line = m_frames[1]->line;
    line.insert(line.begin(), move);
    return line;
}

// Plays a move of the position at `ply` into the next frame.
Lookahead::Frame& Lookahead::enter(int ply, Move move) {
    const Frame& frame = *m_frames[ply];
    if (m_frames.size() == static_cast<std::size_t>(ply) + 1) [[unlikely]] {
        m_frames.push_back(std::make_unique<Frame>(Frame{.position = frame.position}));
    }
    Frame& next = *m_frames[ply + 1];
    m_walker.play(next.position, frame.position, move);
    next.mover = next.position.to_move();
    next.last_move = move;
    next.is_listed = false;
    next.mobility = frame.mobility;
    next.estimate.reset();
    next.key.reset();
    next.line.clear();
    return next;
}

void Lookahead::list(int ply) {
    Frame& frame = *m_frames[ply];
    if (!std::exchange(frame.is_listed, true)) {
        m_walker.list(frame.position, ply, frame.moves);
        frame.mobility[frame.mover] = frame.moves.size();
    }
}

Score Lookahead::estimate(int ply) {
    Frame& frame = *m_frames[ply];
    if (!frame.estimate) {
        const Evaluator& evaluator = m_knowledge.evaluator;
        if (evaluator.counts_moves()) {
            list(ply);
        }
        std::string_view text;
        if (evaluator.reads_text()) {
            text = m_walker.text(frame.position);
            frame.key = m_walker.has_history() ? std::nullopt : std::optional(Walker::key_of(text));
        }
        m_walker.meter().count_node();
        frame.estimate = evaluator.estimate(frame.position, frame.mover, text, frame.mobility);
    }
    return *frame.estimate;
}

Score Lookahead::estimate_for(Seat seat, int ply) {
    const Frame& frame = *m_frames[ply];
    if (frame.mover == nobody) {
        return ai::result_of(frame.position, seat, ply);
    }
    return frame.mover == seat ? estimate(ply) : -estimate(ply);
}

// The window and the answer are the mover's at `ply`, whoever moves next.
Score Lookahead::search_entered(int ply, int depth, Score alpha, Score beta) {
    const Frame& frame = *m_frames[ply];
    Frame& next = *m_frames[ply + 1];
    if (next.mover == nobody) {
        return ai::result_of(next.position, frame.mover, ply + 1);
    }
    next.line.clear();
    // A forced move costs no depth, and nor does an extra turn unless it is one among many.
    const std::size_t most_moves = next.mover == frame.mover ? 8 : 1;
    const bool is_free = ply < m_last_extended_ply && frame.moves.size() <= most_moves;
    const int rest = is_free ? depth : depth - 1;
    return next.mover == frame.mover ? search(ply + 1, rest, alpha, beta)
                                     : -search(ply + 1, rest, -beta, -alpha);
}

Score Lookahead::search(int ply, int depth, Score alpha, Score beta) {
    m_walker.check_budget();
    if (const Score soonest_win = ai::outright_win_at(ply + 1); alpha >= soonest_win) {
        return soonest_win;
    }
    Frame& frame = *m_frames[ply];
    if (depth <= 0) {
        return quiesce(ply, alpha, beta);
    }
    const bool is_scout = beta == alpha + 1; // Otherwise it may lie on the best line.
    if (is_scout && depth <= depth_of_futility && !ai::is_decided(beta)) {
        const Score cautious = estimate(ply) - m_knowledge.swing * depth * 3 / 2;
        if (cautious >= beta) {
            return cautious;
        }
    }
    if (depth == 1) {
        return search_moves(ply, depth, alpha, beta, frame.killers[0]).score;
    }
    const std::uint64_t key = frame.key ? *frame.key : m_walker.key(frame.position);
    // An estimate serves every way to the same board, but a decided Score holds only for this one.
    const std::uint64_t estimate_key =
        m_walker.has_history() ? m_walker.board_key(frame.position) : key;
    std::optional<Table::Entry> known = m_table.find(key, ply);
    if (!known && estimate_key != key) {
        known = m_table.find(estimate_key, ply);
    }
    if (known && is_scout && known->settles(alpha, beta)) {
        const bool is_proved =
            ai::is_decided(known->score) && (known->score > 0) == (known->score >= beta);
        if (is_proved || known->depth >= depth) {
            return known->score;
        }
    }
    const Table::Entry found =
        search_moves(ply, depth, alpha, beta, known ? std::optional(known->move) : std::nullopt);
    m_table.store(ai::is_decided(found.score) ? key : estimate_key, ply, found);
    return found.score;
}

// The favourite need not be legal.
Table::Entry Lookahead::search_moves(int ply, int depth, Score alpha, Score beta,
                                     std::optional<Move> favourite) {
    Frame& frame = *m_frames[ply];
    list(ply);
    if (favourite && std::ranges::count(frame.moves, *favourite) == 0) {
        favourite.reset();
    }
    Table::Entry best{-ai::infinity, favourite.value_or(frame.moves[0]), depth, KS_BOUND_UPPER};
    frame.ranked.assign(favourite ? 1 : 0, {0, best.move});
    for (std::size_t index = 0; index < frame.moves.size(); ++index) {
        // The favourite often causes a cut-off, so the others are ranked only after it has failed.
        if (index == frame.ranked.size()) {
            rank_moves(ply, depth, favourite);
        }
        const auto place = frame.ranked.begin() + static_cast<std::ptrdiff_t>(index);
        if (depth > 1 || index < moves_worth_picking) {
            std::iter_swap(
                place, std::ranges::max_element(place, frame.ranked.end(), {}, &Ranked::promise));
        }
        if (beta == alpha + 1 && !ai::is_decided(best.score) &&
            is_hopeless(ply, index, depth, alpha)) {
            break;
        }
        const Move move = place->move;
        const Score score = search_move(ply, index, depth, alpha, beta);
        best.score = std::max(best.score, score);
        if (score >= beta) {
            reward(ply, depth, index);
            return {score, move, depth, KS_BOUND_LOWER};
        }
        if (score > alpha) {
            alpha = score;
            best = {score, move, depth, KS_BOUND_EXACT};
            const std::vector<Move>& rest = m_frames[ply + 1]->line;
            frame.line.assign(1, move);
            frame.line.insert(frame.line.end(), rest.begin(), rest.end());
        }
    }
    return best;
}

// Near the horizon, a mover who is behind and whose likeliest moves have failed gives up. The
// scores alone are no guide to that, since they do not show the points that lie ready.
bool Lookahead::is_hopeless(int ply, std::size_t index, int depth, Score alpha) {
    return depth <= 2 && !m_knowledge.evaluator.sees_only_scores() &&
           std::cmp_greater(index, 5 * depth) &&
           estimate(ply) + m_knowledge.swing * depth / 2 < alpha;
}

// A late move has to pass a shallow test, and then a full one, before its value is worked out.
Score Lookahead::search_move(int ply, std::size_t index, int depth, Score alpha, Score beta) {
    const Frame& frame = *m_frames[ply];
    const Frame& next = enter(ply, frame.ranked[index].move);
    const int reduction = next.mover != frame.mover ? reduction_for(depth, index) : 0;
    Score score = alpha + 1;
    if (reduction > 0) {
        score = search_entered(ply, depth - reduction, alpha, alpha + 1);
    }
    if (score > alpha && index > 0) {
        score = search_entered(ply, depth, alpha, alpha + 1);
    }
    if (index == 0 || (score > alpha && score < beta)) {
        score = search_entered(ply, depth, alpha, beta);
    }
    return score;
}

// An evaluation misleads in the middle of an exchange. The rules do not say which moves capture,
// but a mover who has only one move is in check or has to take back.
Score Lookahead::quiesce(int ply, Score alpha, Score beta) {
    const Evaluator& evaluator = m_knowledge.evaluator;
    const Score standing = estimate(ply);
    if (evaluator.reads_text() && ply < m_last_extended_ply && standing < beta) {
        list(ply);
        if (m_frames[ply]->moves.size() == 1) {
            return search_moves(ply, 0, alpha, beta, std::nullopt).score;
        }
    }
    return standing;
}

void Lookahead::rank_moves(int ply, int depth, std::optional<Move> tried) {
    // What a killer move, an extra turn and a swing of the evaluation each add to a history score.
    constexpr Score plus = Score{2} * most_history;
    Frame& frame = *m_frames[ply];
    const std::optional<Move> reply = m_replies(frame.mover, frame.last_move);
    for (const Move move : frame.moves) {
        if (move == tried) {
            continue;
        }
        Score promise = m_history(frame.mover, move) + (move == frame.killers[0] ? plus : 0) +
                        (move == frame.killers[1] ? plus / 2 : 0) + (move == reply ? plus / 2 : 0);
        if (depth >= depth_worth_a_look) {
            promise += enter(ply, move).mover == frame.mover ? plus : 0;
            const Score after =
                std::clamp<Score>(estimate_for(frame.mover, ply + 1), -INT32_MAX, INT32_MAX);
            promise += after * plus / m_knowledge.swing;
        }
        frame.ranked.push_back({promise, move});
    }
}

// The move at `index` caused a cut-off, and those before it did not.
void Lookahead::reward(int ply, int depth, std::size_t index) {
    Frame& frame = *m_frames[ply];
    const int bonus = std::min(16 * depth * depth, most_history / 2);
    for (std::size_t tried = 0; tried <= index; ++tried) {
        int& history = m_history(frame.mover, frame.ranked[tried].move);
        history += (tried == index ? bonus : -bonus) - history * bonus / most_history;
    }
    const Move move = frame.ranked[index].move;
    if (frame.killers[0] != move) {
        frame.killers = {move, frame.killers[0]};
    }
    m_replies(frame.mover, frame.last_move) = move;
}

} // namespace kansosen::general
