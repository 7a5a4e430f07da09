#include "core/review/move_figures.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/base/language.hpp"
#include "core/plugins/unit.hpp"

#include <cmath>

namespace kansosen {
namespace {

constexpr const char* estimate_sign = "≈";

std::int64_t whole_points(const Points& points) {
    constexpr double limit = 9e18;
    return std::llround(std::clamp(points.amount, -limit, limit));
}

std::string sign_of(const Points& points) {
    return points.is_exact ? "" : estimate_sign;
}

std::string loss_figure(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply) {
    if (counts_points(review)) {
        const Points loss = points_lost_at(review, line, ply).value_or(Points());
        return loss.amount > 0 ? sign_of(loss) + grouped_digits(-whole_points(loss)) : "";
    }
    const std::int64_t percent =
        std::llround(100 * review.verdict(line, ply).value_or(Verdict()).chances_lost);
    return percent > 0 ? grouped_digits(-percent) + "%" : "";
}

Text amount_lost(const Game& game, const Points& points) {
    const std::int64_t count = whole_points(points);
    if (count == 0) {
        return points.is_exact ? Text("nothing") : Text("next to nothing");
    }
    const std::string amount = amount_text(game.table(), count);
    return points.is_exact ? Text("exactly {1}", amount) : Text("about {1}", amount);
}

} // namespace

MoveFigures move_figures(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply) {
    const std::optional<MoveValue> value = value_played(review, line, ply);
    if (!value) {
        return {};
    }
    const std::optional<Points> margin = counts_points(review) ? margin_of(*value) : std::nullopt;
    return {.value = value_figure(review, *value),
            .loss = loss_figure(review, line, ply),
            .is_exact = margin ? margin->is_exact : is_proved(*value)};
}

std::string value_figure(const AnalysedGame& review, MoveValue value) {
    if (!counts_points(review)) {
        value.unit = KS_UNIT_PROBABILITY; // The rules give the last move a margin in any review.
    }
    const bool is_estimate = has_margin(value) && value.proof != KS_PROOF_MARGIN;
    return (is_estimate ? estimate_sign : "") + value_label(value);
}

std::string amount_label(const Game& game, const Points& points) {
    const std::int64_t count = whole_points(points);
    return sign_of(points) + (count > 0 ? amount_text(game.table(), count) : "0");
}

std::string describe_points_lost(const Game& game, const PointsLost& lost) {
    return localised(Text("Lost {1} in all, and {2} in the endgame", amount_lost(game, lost.in_all),
                          amount_lost(game, lost.in_endgame)));
}

std::string describe_solved(const AnalysedGame& review) {
    const LineOfPlay& line = review.line();
    const auto [winner_from, exact_from] = solved_stretch(review);
    if (!winner_from) {
        return {};
    }
    const std::size_t proved = line.number_at(*winner_from);
    if (!exact_from) {
        return localised(Text("Winner proved from move {1}", proved));
    }
    const std::size_t solved = line.number_at(*exact_from);
    return localised(proved < solved
                         ? Text("Solved from move {1}, winner proved from move {2}", solved, proved)
                         : Text("Solved from move {1}", solved));
}

} // namespace kansosen
