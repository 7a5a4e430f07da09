// A review in the game's own points, such as discs, and how much of it is exact.
#pragma once

#include "core/analysis/analysed_game.hpp"

namespace kansosen {

struct Points {
    double amount = 0;
    bool is_exact = true;

    bool operator==(const Points&) const = default;
};

// Whether the analyst has given margins for every position so far. If not, figures are chances.
bool counts_points(const AnalysedGame& review);

// None if the value is no margin, as for a game that is won outright.
std::optional<Points> margin_of(const MoveValue& value);

// Seat 0's final margin with best play from that ply of the game. None until it is known.
std::optional<Points> margin_at(const AnalysedGame& review, std::size_t ply);

// To its mover, of the move at that ply of any line from the game's start. None until it is known.
std::optional<MoveValue> value_played(const AnalysedGame& review, const LineOfPlay& line,
                                      std::size_t ply);

// What that move gave away, in whole points. None until it is graded, and if it or the best move
// has no margin.
std::optional<Points> points_lost_at(const AnalysedGame& review, const LineOfPlay& line,
                                     std::size_t ply);

// The plies from which something is proved of every position up to the game's last. Each is none
// unless a move was played from such a position.
struct SolvedStretch {
    std::optional<std::size_t> winner_from{};
    std::optional<std::size_t> exact_from{}; // The margin too, if the game has scores.
};

SolvedStretch solved_stretch(const AnalysedGame& review);

} // namespace kansosen
