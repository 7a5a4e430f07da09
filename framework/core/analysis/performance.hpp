// How well one seat played in a game.
#pragma once

#include "core/analysis/margins.hpp"

namespace kansosen {

inline constexpr std::size_t game_phases = 3;

// Over the moves that have been graded.
struct Performance {
    double accuracy = 100;
    std::array<int, 6> grade_counts{};
    // In the opening, the middle game and the endgame.
    std::array<int, game_phases> phase_moves{};
    std::array<double, game_phases> phase_chances_lost{};

    [[nodiscard]] int count(Grade grade) const {
        return grade_counts.at(static_cast<std::size_t>(grade));
    }
};

Performance performance_of(const AnalysedGame& review, Seat seat);

// Sums of what each graded move gave away.
struct PointsLost {
    Points in_all{};
    Points in_endgame{}; // The last of the phases.
};

// None unless the review counts points, and every loss of the seat's can be measured in them.
std::optional<PointsLost> points_lost(const AnalysedGame& review, Seat seat);

} // namespace kansosen
