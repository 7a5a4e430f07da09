#include "gui/review/graph_curve.hpp"

#include "core/base/language.hpp"
#include "core/plugins/unit.hpp"
#include "gui/common/qt_text.hpp"

#include <cmath>

namespace kansosen::gui {
namespace {

Seat nearSeatOf(const AnalysedGame& review) {
    return std::max(review.match().own_seat(), 0);
}

QString sideLabel(const AnalysedGame& review, Seat seat, const std::string& amount) {
    const bool isYou = seat == review.match().own_seat();
    return qt((isYou ? localised("You") : review.line().game().seat_name(seat)) + " " + amount);
}

// A power of two, so that half of it is whole too, and the scale seldom changes as values come in.
std::int64_t reachOf(const std::vector<std::optional<Points>>& margins) {
    constexpr std::int64_t furthest = std::int64_t{1} << 62U;
    std::int64_t reach = 4;
    for (const std::optional<Points>& margin : margins) {
        while (margin && std::abs(margin->amount) > static_cast<double>(reach) &&
               reach < furthest) {
            reach *= 2;
        }
    }
    return reach;
}

} // namespace

GraphCurve chancesCurve(const AnalysedGame& review) {
    const Seat near = nearSeatOf(review);
    GraphCurve curve{.samples = std::vector<GraphCurve::Sample>(review.line().length() + 1),
                     .scale = {sideLabel(review, near, "100%"), "75%", "50%", "75%",
                               sideLabel(review, other(near), "100%")},
                     .solved = solved_stretch(review)};
    for (std::size_t ply = 0; ply < curve.samples.size(); ++ply) {
        if (const std::optional<Chances> chances = review.chances(ply)) {
            curve.samples[ply].level = near == 0 ? chances->for_seat_0 : 1 - chances->for_seat_0;
            curve.samples[ply].isProved = chances->is_proved;
        }
    }
    for (const std::size_t ply : review.mistakes(nobody)) {
        curve.samples[ply].mistake = review.line().moves()[ply].seat == near ? -1 : 1;
        curve.samples[ply].isBlunder = review.verdict(ply).value().grade == Grade::blunder;
    }
    return curve;
}

GraphCurve marginCurve(const AnalysedGame& review) {
    GraphCurve curve = chancesCurve(review);
    std::vector<std::optional<Points>> margins(curve.samples.size());
    for (std::size_t ply = 0; ply < margins.size(); ++ply) {
        margins[ply] = margin_at(review, ply);
    }
    const Seat near = nearSeatOf(review);
    const std::int64_t reach = reachOf(margins);
    const double levelOfPoint = (near == 0 ? 0.5 : -0.5) / static_cast<double>(reach);
    for (std::size_t ply = 0; ply < margins.size(); ++ply) {
        // A game that is won outright has no margin, and stays at the edge where its chances are.
        if (const std::optional<Points>& margin = margins[ply]) {
            curve.samples[ply].level = 0.5 + levelOfPoint * margin->amount;
            curve.samples[ply].isProved = margin->is_exact;
        }
    }
    const std::string end = "+" + amount_text(review.line().game().table(), reach);
    const QString half = qt("+" + grouped_digits(reach / 2));
    curve.scale = {sideLabel(review, near, end), half, "0", half,
                   sideLabel(review, other(near), end)};
    return curve;
}

} // namespace kansosen::gui
