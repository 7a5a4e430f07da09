// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <span>

namespace kansosen {

// A strength on an Elo scale. The defaults are the paper's, for someone of whom nothing is known.
struct Rating {
    double value = 1500;
    double deviation = 350;   // The standard deviation of `value`.
    double volatility = 0.06; // How fast the strength is thought to change.
};

struct RatedGame {
    Rating opponent;
    double score = 0; // 1 for a win, 0.5 for a draw and 0 for a loss.
};

// The rating after one rating period. Without games, only the deviation grows.
[[nodiscard]] Rating after_games(Rating own, std::span<const RatedGame> games);

// The rating after a period of one game. The opponent's volatility is not used.
[[nodiscard]] Rating after_game(Rating own, Rating opponent, double score);

} // namespace kansosen
