#include "core/analysis/grading.hpp"

#include <cmath>

namespace kansosen {
namespace {

// The cost from which each grade begins.
constexpr double inaccuracy_from = 0.06;
constexpr double mistake_from = 0.12;
constexpr double blunder_from = 0.22;
constexpr double rounding = 1e-9; // So that a cost of exactly a threshold reaches it everywhere.

constexpr double cost_of_all_points = 0.64; // In Othello, 0.01 a disc.
constexpr double cost_of_log_odds = 0.055;  // Nine times worse odds are a mistake.
constexpr double cost_of_all_time = 0.1;    // A slower win or a quicker loss is never a mistake.
constexpr std::uint32_t plies_beyond_sight = 8; // For an end whose distance is not known.

bool wins_at_once(const MoveValue& value) {
    return value.outright && value.verdict == KS_WIN && value.distance == 1;
}

bool loses_at_once(const MoveValue& value) {
    return value.outright && value.verdict == KS_LOSS && value.distance != 0 && value.distance <= 2;
}

double chances_between(const MoveValue& best, const MoveValue& played) {
    if (played.verdict == KS_WIN || best.verdict == KS_LOSS) {
        return 0;
    }
    return is_proved(best) && is_proved(played)
               ? certain_result(best.verdict) - certain_result(played.verdict)
               : best.expected - played.expected;
}

std::optional<double> loss_between(const MoveValue& best, const MoveValue& played) {
    if (best.outright && played.outright && best.verdict == played.verdict) {
        return 0;
    }
    if (best.outright || played.outright || best.unit != played.unit) {
        return std::nullopt;
    }
    return std::max(0.0, std::round((best.value - played.value) * 1e4) / 1e4);
}

// Estimates that the board shows as the same number are equal too.
bool is_equal_to_best(const Verdict& verdict) {
    const MoveValue& best = verdict.best;
    const MoveValue& played = verdict.played;
    if (verdict.is_proved()) {
        return verdict.cost == 0;
    }
    if (has_margin(best) && has_margin(played)) {
        return verdict.cost < inaccuracy_from / 2 &&
               std::round(best.value) == std::round(played.value);
    }
    return verdict.cost < 0.005 && best.verdict != KS_WIN;
}

Grade grade_at(double cost) {
    if (cost + rounding >= mistake_from) {
        return cost + rounding >= blunder_from ? Grade::blunder : Grade::mistake;
    }
    return cost + rounding >= inaccuracy_from ? Grade::inaccuracy : Grade::good;
}

Grade grade_of(const Verdict& verdict) {
    if (is_equal_to_best(verdict)) {
        return Grade::best;
    }
    const bool still_wins =
        verdict.played.verdict == KS_WIN || verdict.played.expected > 1 - mistake_from;
    // Only lost chances make a blunder.
    const Grade worst_otherwise = still_wins ? Grade::inaccuracy : Grade::mistake;
    return std::max(grade_at(verdict.chances_lost),
                    std::min(grade_at(verdict.cost), worst_otherwise));
}

} // namespace

const char* grade_name(Grade grade) {
    constexpr std::array names{"forced", "best", "good", "inaccuracy", "mistake", "blunder"};
    return names.at(static_cast<std::size_t>(grade));
}

bool Verdict::is_proved() const {
    // Between two wins or two losses, the verdict rests on their margins.
    return best.verdict == played.verdict && best.move != played.move
               ? is_wholly_proved(best) && is_wholly_proved(played)
               : kansosen::is_proved(best) && kansosen::is_proved(played);
}

double Verdict::accuracy() const {
    return 100 * std::exp(-cost / mistake_from);
}

bool Verdict::is_turning_point() const {
    return chances_lost + rounding >= mistake_from && best.expected >= 0.5 &&
           played.expected <= 0.5;
}

bool Verdict::misses_win_in_one() const {
    return wins_at_once(best) && !wins_at_once(played);
}

bool Verdict::is_as_good_as_best() const {
    return cost < inaccuracy_from / 2;
}

GradedMoves::GradedMoves(const Position& position, MoveValues values,
                         std::optional<double> all_points)
    : m_values(std::move(values)),
      m_all_points(all_points ? *all_points : points_at_stake(position)) {
    const MarginCurve curve(m_values, m_all_points);
    for (MoveValue& value : m_values) {
        value = final_value(position, value.move).value_or(value);
    }
    const bool is_solved = std::ranges::all_of(m_values, &is_proved);
    for (MoveValue& value : m_values) {
        if (has_margin(value) && !is_solved) {
            value.expected = curve.expected(value.value);
        } else if (is_proved(value)) {
            value.expected = certain_result(value.verdict);
        }
    }
    sort_best_first(m_values);
}

Verdict GradedMoves::judge(Move move) const {
    Verdict verdict{.best = best(), .played = value_of(m_values, move)};
    if (m_values.size() == 1) {
        verdict.grade = Grade::forced;
        return verdict;
    }
    verdict.chances_lost = chances_between(verdict.best, verdict.played);
    verdict.cost = cost_of(verdict.played);
    verdict.loss = loss_between(verdict.best, verdict.played);
    verdict.grade = grade_of(verdict);
    if (verdict.grade == Grade::best) {
        verdict = {.best = verdict.played, .played = verdict.played};
    }
    verdict.weight = std::clamp(4 * cost_of(m_values.back()), 0.1, 1.0);
    return verdict;
}

MoveValue GradedMoves::outlook() const {
    const auto win = std::ranges::find(m_values, KS_WIN, &MoveValue::verdict);
    const bool is_won = win != m_values.end();
    MoveValue value = is_won && !has_margin(best()) ? *win : best();
    if (std::ranges::all_of(m_values, &is_wholly_proved) || (is_won && !has_margin(value))) {
        return value;
    }
    if (is_won || std::ranges::all_of(m_values, &is_proved)) {
        value.verdict = is_won ? KS_WIN : value.verdict;
        value.expected = certain_result(value.verdict);
        value.proof = value.verdict == KS_LOSS || is_won ? KS_PROOF_OUTCOME : KS_PROOF_MARGIN;
    } else {
        value.proof = KS_PROOF_ESTIMATE;
        value.verdict = KS_UNDECIDED;
        value.outright = false;
    }
    value.distance = 0;
    value.final_scores.reset();
    return value;
}

double GradedMoves::cost_of(const MoveValue& played) const {
    double otherwise = 0;
    if (has_margin(best()) && has_margin(played)) {
        otherwise = cost_of_all_points * (best().value - played.value) / m_all_points;
    } else if (is_proved(best()) && played.verdict == best().verdict) {
        otherwise = cost_in_time(played);
    } else if (!is_proved(best())) {
        otherwise = cost_of_log_odds * (log_odds(best().expected) - log_odds(played.expected));
    }
    if ((wins_at_once(best()) && !wins_at_once(played)) ||
        (loses_at_once(played) && !loses_at_once(best()))) {
        otherwise = std::max(otherwise, cost_of_all_time);
    }
    return std::max({0.0, chances_between(best(), played), otherwise});
}

// By the share of the longer way to the end that the shorter one saves.
double GradedMoves::cost_in_time(const MoveValue& played) const {
    const std::uint32_t furthest = std::ranges::max(m_values, {}, &MoveValue::distance).distance;
    const auto plies = [&](const MoveValue& value) {
        return value.distance != 0 ? value.distance
                                   : static_cast<double>(furthest) + plies_beyond_sight;
    };
    return cost_of_all_time * std::abs(plies(best()) - plies(played)) /
           std::max(plies(best()), plies(played));
}

} // namespace kansosen
