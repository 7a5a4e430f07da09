// A position to win from, and which moves do it.
#pragma once

#include "core/analysis/analysis.hpp"

namespace kansosen {

inline constexpr int hardest_puzzle = 5;

// "Win from here." It has nothing to do with Game::is_puzzle().
struct WinPuzzle {
    LineOfPlay lead_up;       // The game that led to it.
    MoveValues values{};      // Of every legal move, best first. Without a limit, all are proved.
    std::vector<Move> line{}; // To the end of the game, against the best resistance.
    int difficulty = 1;
    // Where most moves cannot be proved, the win must come within so many of the solver's moves.
    int move_limit = 0;
    std::vector<Move> moves_in_time{}; // The first moves that keep to that limit.

    [[nodiscard]] const Position& position() const { return lead_up.current(); }
    [[nodiscard]] std::vector<Move> answers() const { return answers_at(lead_up, values); }

    // Both take a line that goes on from `lead_up` and ends at the solver's turn.
    [[nodiscard]] std::vector<Move> answers_at(const LineOfPlay& played,
                                               const MoveValues& values_there) const;
    // Nothing without a limit, or if a short search cannot tell.
    [[nodiscard]] std::optional<bool> is_in_time(const LineOfPlay& played, Move move) const;
};

// "Win in two" or "in three", if the best of `values` does so and every move can be told apart.
std::optional<WinPuzzle> puzzle_with_limit(const LineOfPlay& lead_up, const MoveValues& values);

} // namespace kansosen
