#include "trainer/teacher.hpp"

#include "search/thread_caches.hpp"

namespace kansosen::othello {
namespace {

constexpr unsigned estimate_bits = 11;

// How far past a bound an estimate must lie for a search of this depth to be spared.
Score sure_margin(int empties, int depth) {
    const int played = std::clamp(60 - empties, 0, 44);
    return (100 + played * played / 6) * (depth + 3) / 5;
}

} // namespace

Teacher::Teacher(const Network& network)
    : m_team(network, path_named("auto"), 1U << 18U), m_estimates(1U << estimate_bits) {}

Choice Teacher::search(const Board& board, int depth) {
    return best_of(board, depth, -unbounded, unbounded);
}

Choice Teacher::solve(const Board& board, std::optional<Score> known) {
    m_team.begin(1, {});
    const int discs = known ? *known / per_disc : exact_discs(board);
    Options room;
    const std::span<Option> options = best_first(board, room);
    // If no other move keeps the score, the last one does.
    const auto keeps = std::find_if(options.begin(), options.end() - 1, [&](const Option& option) {
        return m_team.test(option.after(), certain, 1 - discs) <= -discs;
    });
    return {keeps->choice.square, discs * per_disc};
}

int Teacher::exact_discs(const Board& board) {
    int lower = -square_count;
    int upper = square_count;
    int guess = estimate(board) / (2 * per_disc) * 2;
    while (lower < upper) {
        const int threshold = std::clamp(guess, lower + 2, upper) - 1;
        guess = m_team.test(board, certain, threshold).value_or(0); // Nothing stops this team.
        (guess > threshold ? lower : upper) = guess;
    }
    return lower;
}

Score Teacher::estimate(const Board& board) {
    Estimate& known = m_estimates[quick_hash(board) >> (64 - estimate_bits)];
    if (known.board != board) {
        known = {board, m_team.evaluate(board)};
    }
    return known.score;
}

std::span<Teacher::Option> Teacher::best_first(const Board& board, Options& room) {
    std::size_t found = 0;
    for (Bitboard left = board.moves(); left != 0;) {
        const int square = pop_square(left);
        const Board after = board.after(square);
        room[found++] = {after.mover, after.opponent, {square, -estimate(after)}};
    }
    const std::span options(room.data(), found);
    std::sort(options.begin(), options.end(), [](const Option& a, const Option& b) {
        return std::pair(a.choice.score, a.choice.square) >
               std::pair(b.choice.score, b.choice.square);
    });
    return options;
}

Choice Teacher::best_of(const Board& board, int depth, Score alpha, Score beta) {
    Choice best{no_move, -unbounded};
    Options room;
    for (const Option& option : best_first(board, room)) {
        const Score score = -value(option.after(), depth - 1, -beta, -std::max(alpha, best.score));
        if (score > best.score) {
            best = {option.choice.square, score};
        }
        if (score >= beta) {
            break;
        }
    }
    return best;
}

Score Teacher::value(const Board& board, int depth, Score alpha, Score beta) {
    const Score guess = estimate(board);
    const Score margin = sure_margin(empties_of(board), depth);
    if (depth == 0 || guess - margin >= beta || guess + margin <= alpha) {
        return guess;
    }
    if (board.moves() == 0) {
        return board.is_over() ? guess : -value(board.after_pass(), depth, -beta, -alpha);
    }
    return depth == 1 ? best_estimate(board, beta) : best_of(board, depth, alpha, beta).score;
}

Score Teacher::best_estimate(const Board& board, Score beta) {
    int& killer = m_killers[empties_of(board)];
    const Bitboard moves = board.moves();
    const Bitboard first = corners | bit(killer);
    Score best = -unbounded;
    for (Bitboard left : {moves & first, moves & ~first}) {
        while (left != 0 && best < beta) {
            const int square = pop_square(left);
            best = std::max(best, -estimate(board.after(square)));
            killer = best >= beta ? square : killer;
        }
    }
    return best;
}

} // namespace kansosen::othello
