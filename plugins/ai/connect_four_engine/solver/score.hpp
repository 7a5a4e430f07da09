// The worth of a position to its mover: 0 for a draw, and for a win one more than the discs that
// the winner has left at the end. So a winner hurries, a loser resists, and a score is the same
// wherever in a search it is found.
#pragma once

#include "board.hpp"

namespace kansosen::connect_four {

using Score = int;

inline constexpr Score top_score = hole_count / 2;

// For the side that wins by playing the game's nth disc, or 0 if there is no such disc.
constexpr Score win_with_disc(int nth) {
    return nth > hole_count ? 0 : (hole_count + 2 - nth) / 2;
}

// How many more discs are played in a game that is not drawn.
constexpr int plies_to_end(const Board& board, Score score) {
    const bool red_wins = (score > 0) == board.is_reds_turn();
    return hole_count + (red_wins ? 1 : 2) - (2 * (score > 0 ? score : -score)) - board.played;
}

// The length of a slow win takes far longer to prove than the win. So a score that is nearer to a
// draw than `least_exact` may be given as 1 or -1, which then says only who wins.
constexpr Score rounded(Score score, Score least_exact) {
    if (score == 0 || score >= least_exact || -score >= least_exact) {
        return score;
    }
    return score > 0 ? 1 : -1;
}

inline constexpr Score only_who_wins = top_score + 1; // For `least_exact`.

// The score is no less than `lower` and no more than `upper`.
struct Bounds {
    Score lower = -top_score;
    Score upper = top_score;

    [[nodiscard]] constexpr Bounds operator-() const { return {.lower = -upper, .upper = -lower}; }
};

} // namespace kansosen::connect_four
