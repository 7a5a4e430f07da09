#include "search/root.hpp"

namespace kansosen::othello {
namespace {

std::vector<int> moves_of(const Board& board) {
    std::vector<int> moves;
    for (Bitboard left = board.moves(); left != 0;) {
        moves.push_back(pop_square(left));
    }
    return moves.empty() ? std::vector{pass_move} : moves;
}

Board played(const Board& board, int move) {
    return move == pass_move ? board.after_pass() : board.after(move);
}

// The highest even number of discs that is no more than the score.
int even_discs_below(Score score) {
    return 2 * ((score + 2 * top_score) / (2 * per_disc)) - 2 * square_count;
}

} // namespace

Root::Root(Team& team, const Board& board) : Root(team, board, moves_of(board)) {}

Root::Root(Team& team, const Board& board, std::span<const int> moves)
    : m_team(team), m_board(board), m_empties(empties_of(board)) {
    for (const int move : moves) {
        const Board after = played(board, move);
        m_moves.push_back({move, after, -team.evaluate(after), false, {1, 0}});
    }
    std::stable_sort(m_moves.begin(), m_moves.end(),
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
}

bool Root::is_proved(const RootMove& move) const {
    return move.reach.covers({m_empties, certain}) || move.after.is_over();
}

int Root::take_values(const Book& book, unsigned least_depth) {
    std::vector<RootMove> valued = m_moves;
    int shallowest = m_empties;
    for (RootMove& move : valued) {
        const std::optional<BookEntry> reply = book.find(move.after);
        if (!reply || reply->depth + 1U < least_depth) {
            return 0;
        }
        move.score = -reply->score;
        move.reach = {reply->depth + 1, midgame_certainty};
        shallowest = std::min(shallowest, move.reach.depth);
    }
    std::ranges::stable_sort(valued, std::greater(), &RootMove::score);
    const int best_depth = valued.front().reach.depth;
    for (RootMove& move : valued) {
        move.reach.depth = shallowest;
    }
    m_moves = std::move(valued);
    return best_depth;
}

bool Root::deepen(Reach reach, Score tolerance) {
    reach.depth = std::min(reach.depth, m_empties);
    Score best = -unbounded;
    auto next = m_moves.begin();
    for (; next != m_moves.end(); ++next) {
        const Score floor = std::max(best - tolerance, -unbounded);
        if (next == m_moves.begin() + 1 && tolerance == 0 && reach.depth == m_empties) {
            share_out_rest(reach.certainty, floor);
        }
        const std::optional<Score> score = value(*next, reach, floor);
        if (!score) {
            break;
        }
        next->is_ceiling = *score <= floor;
        next->score = *score;
        next->reach = reach;
        best = std::max(best, *score);
    }
    // Ceilings say little about which move is second best, so those keep their order.
    std::stable_sort(m_moves.begin(), next, [](const RootMove& a, const RootMove& b) {
        return !a.is_ceiling && (b.is_ceiling || a.score > b.score);
    });
    return next == m_moves.end();
}

// Threads waste less on a move each than on one move together. One test of the whole position
// shares the moves out so, and leaves their answers in the table.
void Root::share_out_rest(Certainty certainty, Score best) {
    if (m_team.size() > 1 && std::ssize(m_moves) == count(m_board.moves())) {
        m_team.test(m_board, certainty, even_discs_below(best) + 1);
    }
}

void Root::check_results(Certainty certainty, bool every_move) {
    Score best = -unbounded;
    bool can_go_on = true;
    for (RootMove& move : m_moves) {
        if (can_go_on && (every_move || best <= 0)) {
            can_go_on = check_result(move, certainty);
            best = std::max(best, move.score);
        }
        move.reach = {m_empties, 0};
    }
    std::ranges::stable_sort(m_moves, std::greater(), &RootMove::score);
}

// The likelier side is tested first, which mostly spares the other test.
bool Root::check_result(RootMove& move, Certainty certainty) {
    int lower = -square_count;
    int upper = square_count;
    for (int threshold = move.score > 0 ? 1 : -1;
         !move.after.is_over() && lower < threshold && threshold < upper; threshold = -threshold) {
        const std::optional<int> reply = m_team.test(move.after, certainty, -threshold);
        if (!reply) {
            return false;
        }
        (-*reply > threshold ? lower : upper) = -*reply;
    }
    move.score = std::max(lower * per_disc, std::min(move.score, upper * per_disc));
    move.has_certain_result = certainty == certain;
    return true;
}

// Exact if it is above `floor`.
std::optional<Score> Root::value(const RootMove& move, Reach reach, Score floor) {
    if (move.after.is_over()) {
        return -move.after.final_margin() * per_disc;
    }
    return reach.depth == m_empties ? value_to_end(move, reach.certainty, floor)
                                    : value_to_depth(move, reach, floor);
}

// Null-window tests close in on the score, starting from the last one.
std::optional<Score> Root::value_to_end(const RootMove& move, Certainty certainty, Score floor) {
    const int least_wanted = std::max(even_discs_below(floor) + 2, -square_count);
    int lower = -square_count;
    int upper = square_count;
    int guess = move.is_ceiling ? least_wanted : even_discs_below(move.score + per_disc);
    guess = std::max(guess, least_wanted);
    while (lower < upper && upper >= least_wanted) {
        const int threshold = std::clamp(guess, lower + 2, upper) - 1;
        const std::optional<int> reply = m_team.test(move.after, certainty, -threshold);
        if (!reply) {
            return std::nullopt;
        }
        guess = -*reply;
        (guess > threshold ? lower : upper) = guess;
    }
    return upper * per_disc;
}

std::optional<Score> Root::value_to_depth(const RootMove& move, Reach reach, Score floor) {
    const Reach below{reach.depth - 1, reach.certainty};
    const auto search = [&](Score alpha, Score beta) {
        const std::optional<Score> reply = m_team.search(move.after, below, -beta, -alpha);
        return reply ? std::optional(-*reply) : std::nullopt;
    };
    Score guess = move.score;
    if (floor > -unbounded) {
        const std::optional<Score> score = search(floor, floor + 1);
        if (!score || *score <= floor) {
            return score;
        }
        guess = *score;
    }
    // An aspiration window, widened on the side that fails.
    Score width = reach.depth < 4 ? 2 * unbounded : 3 * per_disc / 2;
    Score alpha = std::max(guess - width, floor);
    Score beta = std::min(guess + width, unbounded);
    while (true) {
        const std::optional<Score> score = search(alpha, beta);
        width *= 2;
        if (score && *score >= beta) {
            beta = std::min(*score + width, unbounded);
        } else if (score && *score <= alpha && alpha > floor) {
            alpha = std::max(*score - width, floor);
        } else {
            return score;
        }
    }
}

std::vector<int> Root::line_of(const RootMove& move) {
    const bool goes_to_end = is_proved(move) && !move.is_ceiling;
    std::vector<int> line{move.move};
    Board board = move.after;
    int discs = -move.score / per_disc;
    while (!board.is_over() && !move.is_ceiling &&
           (goes_to_end || std::ssize(line) < move.reach.depth)) {
        int next = pass_move;
        if (board.moves() != 0) {
            next =
                goes_to_end ? proved_move(board, discs) : m_team.table().find(Key::of(board)).move;
            if (next == no_move || (board.moves() & bit(next)) == 0) {
                break;
            }
        }
        line.push_back(next);
        board = played(board, next);
        discs = -discs;
    }
    return line;
}

// A move that keeps the position's exact score. The solve has left most of the answers in the
// table.
int Root::proved_move(const Board& board, int discs) {
    const Entry entry = m_team.table().find(Key::of(board));
    std::vector<int> moves = moves_of(board);
    std::stable_partition(moves.begin(), moves.end(), [&](int move) { return move == entry.move; });
    for (const int move : moves) {
        const std::optional<int> reply = m_team.test(board.after(move), certain, 1 - discs);
        if (!reply || -*reply >= discs) {
            return reply ? move : no_move;
        }
    }
    return no_move;
}

std::vector<Reach> stages_to_depth(int depth) {
    std::vector<Reach> stages;
    for (int step = 2 + depth % 2; step <= depth; step += 2) {
        stages.push_back({step, midgame_certainty});
    }
    return stages;
}

std::vector<Reach> stages_for(int empties) {
    std::vector<Reach> stages;
    // Past this depth a selective search to the end is both cheaper and better.
    for (int depth = 2; depth <= empties - 12; ++depth) {
        stages.push_back({depth, midgame_certainty});
    }
    // These find the score and safe moves, and most of their work near the leaves is exact and is
    // used again. The least certain is for a search that has little time.
    for (const auto& [certainty, from] : {std::pair(0, 22), {1, 16}, {3, 19}}) {
        if (empties >= from) {
            stages.push_back({empties, certainty});
        }
    }
    stages.push_back({empties, certain});
    return stages;
}

} // namespace kansosen::othello
