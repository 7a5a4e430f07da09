#include "core/analysis/grading.hpp"

#include <cmath>

namespace kansosen {
namespace {

// Winning chances lost, from which each grade begins.
constexpr double inaccuracy_from = 0.06;
constexpr double mistake_from = 0.12;
constexpr double blunder_from = 0.22;

// Among equal chances, an outright win beats any margin and any margin beats an outright loss.
double standing(const MoveValue& value) {
    if (value.outright) {
        return value.verdict == KS_WIN ? INFINITY : -INFINITY;
    }
    return value.value;
}

std::optional<double> loss_between(const MoveValue& best, const MoveValue& played) {
    if (standing(best) == standing(played)) {
        return 0;
    }
    if (best.outright || played.outright || best.unit != played.unit) {
        return std::nullopt;
    }
    return std::max(0.0, std::round((best.value - played.value) * 1e4) / 1e4);
}

Grade grade_of(const Verdict& verdict) {
    if (verdict.chances_lost >= blunder_from) {
        return Grade::blunder;
    }
    if (verdict.chances_lost >= inaccuracy_from) {
        return verdict.chances_lost >= mistake_from ? Grade::mistake : Grade::inaccuracy;
    }
    return verdict.loss == 0.0 && verdict.chances_lost < 0.005 ? Grade::best : Grade::good;
}

} // namespace

const char* grade_name(Grade grade) {
    constexpr std::array names{"forced", "best", "good", "inaccuracy", "mistake", "blunder"};
    return names.at(static_cast<std::size_t>(grade));
}

bool Verdict::is_proved() const {
    return best.proof != KS_PROOF_ESTIMATE && played.proof != KS_PROOF_ESTIMATE;
}

double Verdict::accuracy() const {
    return 100 * std::exp(-chances_lost / 0.12);
}

bool Verdict::is_turning_point() const {
    return is_mistake() && best.expected >= 0.5 && played.expected <= 0.5;
}

bool Verdict::is_as_good_as_best() const {
    return chances_lost < inaccuracy_from / 2;
}

void sort_best_first(MoveValues& values) {
    std::stable_sort(values.begin(), values.end(), [](const MoveValue& a, const MoveValue& b) {
        return std::pair(a.expected, standing(a)) > std::pair(b.expected, standing(b));
    });
}

Verdict judge(const MoveValues& values, Move played) {
    Verdict verdict{
        .best = values.front(),
        .played = values.at(std::ranges::find(values, played, &MoveValue::move) - values.begin())};
    verdict.chances_lost = verdict.best.expected - verdict.played.expected;
    verdict.loss = loss_between(verdict.best, verdict.played);
    verdict.grade = values.size() == 1 ? Grade::forced : grade_of(verdict);
    if (verdict.grade == Grade::best) {
        verdict.best = verdict.played;
    }
    if (verdict.grade != Grade::forced) {
        verdict.weight =
            std::clamp(4 * (values.front().expected - values.back().expected), 0.1, 1.0);
    }
    return verdict;
}

} // namespace kansosen
