#include "oracle.hpp"

#include "judgement.hpp"

namespace kansosen::connect_four {
namespace {

// From 9 discs, the lengths of slow wins would nearly double the time of a review.
constexpr int every_length_from = 11;
constexpr int short_line_plies = 2;

Score least_exact_at(const Board& board) {
    return board.played >= every_length_from ? 1 : Openings::least_exact;
}

} // namespace

Proof Oracle::result(const Board& board) {
    return prove(board, only_who_wins);
}

Proof Oracle::result_and_length(const Board& board) {
    return prove(board, least_exact_at(board));
}

std::optional<Proof> Oracle::result_within(const Board& board, int plies) {
    const int last_disc = std::min(board.played + plies, hole_count);
    const Score least = std::max(win_with_disc(last_disc), least_exact_at(board));
    const std::optional<Score> known = m_openings.find(board);
    const Score score = known ? *known : m_solver.solve_if_quick(board.canonical(), least);
    if (std::abs(score) < least || plies_to_end(board, score) > plies) {
        return std::nullopt;
    }
    return Proof{.score = score, .least_exact = least};
}

std::vector<int> Oracle::line(const Board& board, Proof proof) {
    const bool is_whole = proof.tells_length() || board.played >= every_length_from;
    const int last_disc =
        is_whole ? hole_count : std::max(board.played + short_line_plies, Openings::last_ply);
    // A mirrored position gets the mirrored line.
    const bool is_turned = !board.is_canonical();
    std::vector<int> line;
    for (Board now = board.canonical(); !now.is_over() && now.played < last_disc;) {
        const Holes move = best_move(now, proof);
        line.push_back(is_turned ? columns - 1 - column_of(move) : column_of(move));
        now = now.after(move);
        proof.score = -proof.score;
    }
    return line;
}

Proof Oracle::prove(const Board& board, Score least_exact) {
    const std::optional<Score> known = m_openings.find(board);
    // Mirror images take the same work, so that a limit on it cuts both short alike.
    const Score score = known ? *known : m_solver.solve(board.canonical(), least_exact);
    return {.score = rounded(score, least_exact), .least_exact = least_exact};
}

// The target must be one that the table's rounding does not blur.
bool Oracle::reaches(const Board& board, Score target) {
    const std::optional<Score> known = m_openings.find(board);
    return known ? *known >= target : m_solver.reaches(board, target);
}

// Of the moves that keep the score, the one that looks best. So a loser still blocks a threat.
Holes Oracle::best_move(const Board& board, Proof proof) {
    if (const Holes wins = board.winning_moves(); wins != 0) {
        return lowest(wins);
    }
    const Holes safe = board.safe_moves();
    if (safe == 0) {
        const Holes blocks = threats_of(board.waiter, board.landings());
        return lowest(blocks != 0 ? blocks : board.landings());
    }
    std::vector<Holes> moves;
    for (const int column : centre_first) {
        if ((safe & column_holes(column)) != 0) {
            moves.push_back(safe & column_holes(column));
        }
    }
    std::ranges::stable_sort(moves, {},
                             [&](Holes move) { return first_impression(board.after(move)); });
    const bool is_slow_loss = proof.score < 0 && !proof.tells_length();
    const Score to_keep = is_slow_loss ? 1 - proof.least_exact : proof.score;
    // If no other move keeps it, the last one must.
    return *std::find_if(moves.begin(), moves.end() - 1,
                         [&](Holes move) { return !reaches(board.after(move), 1 - to_keep); });
}

} // namespace kansosen::connect_four
