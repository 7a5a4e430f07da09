// A rule against going round in circles is one line in a game's class:
//
//     static constexpr RepetitionRule repetition_rule{.times = 3};
//
// The SDK then remembers the earlier positions and ends the game, so the class holds no history.
// Two positions are the same if they have the same hash(), or without one the same text(), so
// neither may include a count of moves or the last move. A hash() makes searches much faster.
//
// Optional:
//     // For a move after which no earlier position can come back, such as a capture.
//     bool is_irreversible(Move) const;
//     // Default: a draw. `cycle` runs from the position's first time to its last, with both.
//     static RepetitionResult judge_repetition(const std::vector<G>& cycle);
#pragma once

#include "game.hpp"

namespace kansosen {

struct RepetitionRule {
    int times = 3;          // The game ends when a position stands for this many times.
    int quiet_plies = 1000; // It is drawn after this many moves in a row that can be reversed.
};

struct RepetitionResult {
    Seat winner = nobody;
    Text reason{}; // Follows "You win with" or "Draw by". Empty for "repetition".
};

} // namespace kansosen
