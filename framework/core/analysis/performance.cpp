#include "core/analysis/performance.hpp"

namespace kansosen {
namespace {

std::size_t phase_at(const LineOfPlay& line, std::size_t ply) {
    const double progress = line.at(ply).progress().value_or(static_cast<double>(ply) /
                                                             static_cast<double>(line.length()));
    return std::min(static_cast<std::size_t>(progress * game_phases), game_phases - 1);
}

void add_to(Points& sum, const Points& part) {
    sum.amount += part.amount;
    sum.is_exact = sum.is_exact && part.is_exact;
}

} // namespace

Performance performance_of(const AnalysedGame& review, Seat seat) {
    const LineOfPlay& line = review.line();
    Performance result;
    double weighted = 0;
    // The choice of the losing side counts like a move that threw the game away.
    double weights = review.wrong_choice_of_side(seat) ? 1 : 0;
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const std::optional<Verdict> judged =
            line.moves()[ply].seat == seat ? review.verdict(ply) : std::nullopt;
        if (!judged) {
            continue;
        }
        ++result.grade_counts.at(static_cast<std::size_t>(judged->grade));
        if (judged->grade != Grade::forced) {
            const std::size_t phase = phase_at(line, ply);
            ++result.phase_moves.at(phase);
            result.phase_chances_lost.at(phase) += judged->chances_lost;
            weighted += judged->weight * judged->accuracy();
            weights += judged->weight;
        }
    }
    result.accuracy = weights > 0 ? std::min(weighted / weights, 100.0) : 100;
    return result;
}

std::optional<PointsLost> points_lost(const AnalysedGame& review, Seat seat) {
    if (!counts_points(review)) {
        return std::nullopt;
    }
    const LineOfPlay& line = review.line();
    PointsLost lost;
    for (std::size_t ply = review.first_graded(); ply < line.length(); ++ply) {
        if (line.moves()[ply].seat != seat) {
            continue;
        }
        const std::optional<Points> loss = points_lost_at(review, line, ply);
        if (!loss && review.verdict(ply)) {
            return std::nullopt;
        }
        const Points part = loss.value_or(Points{.is_exact = false}); // Yet to be graded.
        add_to(lost.in_all, part);
        if (phase_at(line, ply) == game_phases - 1) {
            add_to(lost.in_endgame, part);
        }
    }
    return lost;
}

} // namespace kansosen
