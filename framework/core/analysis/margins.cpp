#include "core/analysis/margins.hpp"

#include <cmath>

namespace kansosen {
namespace {

bool has_exact_margin(const MoveValue& value) {
    return has_margin(value) && value.proof == KS_PROOF_MARGIN && value.bound == KS_BOUND_EXACT;
}

template <class Holds>
std::optional<std::size_t> first_of_last_run(const AnalysedGame& review, Holds holds) {
    const LineOfPlay& line = review.line();
    std::size_t first = line.length() + (line.current().is_over() ? 0 : 1);
    for (; first > 0; --first) {
        const std::optional<MoveValue> value = review.outlook(first - 1);
        if (!value || !holds(*value)) {
            break;
        }
    }
    return first < line.length() ? std::optional(first) : std::nullopt;
}

} // namespace

bool counts_points(const AnalysedGame& review) {
    const auto is_in_points = [](const MoveValue& value) {
        return value.unit == KS_UNIT_POINTS || value.outright;
    };
    return review.line().game().has_scores() && !review.findings().empty() &&
           std::ranges::all_of(review.findings(), [&](const auto& found) {
               return std::ranges::all_of(found.second.first_look, is_in_points);
           });
}

std::optional<Points> margin_of(const MoveValue& value) {
    return has_margin(value) ? std::optional(Points{value.value, has_exact_margin(value)})
                             : std::nullopt;
}

std::optional<Points> margin_at(const AnalysedGame& review, std::size_t ply) {
    const LineOfPlay& line = review.line();
    const bool is_over = line.at(ply).is_over();
    if (is_over && ply == 0) {
        return std::nullopt;
    }
    const Position& position = line.at(is_over ? ply - 1 : ply);
    const std::optional<MoveValue> value =
        is_over ? final_value(position, line.moves().back().move) : review.outlook(ply);
    std::optional<Points> margin = value ? margin_of(*value) : std::nullopt;
    if (margin && position.to_move() != 0) {
        margin->amount = 0 - margin->amount; // Negating would make a draw -0.
    }
    return margin;
}

std::optional<MoveValue> value_played(const AnalysedGame& review, const LineOfPlay& line,
                                      std::size_t ply) {
    const bool is_in_game = &line == &review.line() || common_length(line, review.line()) > ply;
    if (is_in_game && line.moves().at(ply).was_forced) {
        return review.outlook(ply); // The analyst is not asked where there is no choice.
    }
    const std::optional<Verdict> verdict = review.verdict(line, ply);
    const bool is_known =
        verdict && (verdict->played.unit != KS_UNIT_NONE || is_proved(verdict->played));
    return is_known ? std::optional(verdict->played) : std::nullopt;
}

std::optional<Points> points_lost_at(const AnalysedGame& review, const LineOfPlay& line,
                                     std::size_t ply) {
    const std::optional<Verdict> verdict = review.verdict(line, ply);
    if (!verdict) {
        return std::nullopt;
    }
    const MoveValue& best = verdict->best;
    const MoveValue& played = verdict->played;
    if (verdict->grade == Grade::forced ||
        (best.outright && played.outright && best.verdict == played.verdict)) {
        return Points{};
    }
    if (!has_margin(best) || !has_margin(played)) {
        return std::nullopt;
    }
    // Of the values as they are shown, so that the reader's own subtraction agrees.
    const double loss = std::max(0.0, std::round(best.value) - std::round(played.value));
    // The loss is exact only if no other move could turn out better than the best.
    return Points{loss, has_exact_margin(played) &&
                            has_exact_margin(review.moves_at(line, ply).value().outlook())};
}

SolvedStretch solved_stretch(const AnalysedGame& review) {
    const bool has_scores = review.line().game().has_scores();
    const auto is_solved = [&](const MoveValue& value) {
        return is_proved(value) && (!has_scores || value.outright || has_exact_margin(value));
    };
    return {first_of_last_run(review, &is_proved), first_of_last_run(review, is_solved)};
}

} // namespace kansosen
