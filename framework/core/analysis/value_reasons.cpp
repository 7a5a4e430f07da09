#include "core/analysis/value_reasons.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/analysis/value_wording.hpp"
#include "core/plugins/unit.hpp"

#include <cmath>

namespace kansosen {
namespace {

// For two moves with the same outright result, at known distances.
std::optional<Explanation> pace_reason(const Position& position, const MoveValue& best,
                                       const MoveValue& played) {
    if (best.verdict != played.verdict || best.distance == 0 || played.distance == 0) {
        return std::nullopt;
    }
    const std::int64_t later = std::int64_t{played.distance} - best.distance;
    const auto reason = [&](const char* code, const MoveValue& shown, const char* pattern) {
        return general_reason(code, shown.line,
                              Text(pattern, std::abs(later), spoken_move(position, best.move)),
                              {std::to_string(std::abs(later)), position.move_text(best.move)});
    };
    if (best.verdict == KS_WIN && later > 1) {
        return reason("slower-win", best,
                      translatable("It still wins, but {1} moves later than {2} would"));
    }
    if (best.verdict == KS_LOSS && later < -1) {
        return reason("quicker-loss", played,
                      translatable("It loses {1} moves sooner than {2} would"));
    }
    return std::nullopt;
}

} // namespace

std::vector<Explanation> outcome_reasons(const Position& position, const Verdict& verdict) {
    const MoveValue& best = verdict.best;
    const MoveValue& played = verdict.played;
    std::vector<Explanation> found;
    if (best.verdict == KS_WIN && played.verdict == KS_LOSS) {
        found.push_back(general_reason("win-thrown-away", played.line,
                                       translatable("It turns a win into a loss")));
    } else if (best.verdict == KS_WIN && played.verdict == KS_DRAW) {
        found.push_back(general_reason("win-thrown-away", played.line,
                                       translatable("It turns a win into a draw")));
    } else if (best.verdict == KS_DRAW && played.verdict == KS_LOSS) {
        found.push_back(general_reason("draw-thrown-away", played.line,
                                       translatable("It turns a draw into a loss")));
    } else if (best.verdict == KS_UNDECIDED && played.verdict == KS_LOSS) {
        found.push_back(general_reason("forced-loss-allowed", played.line,
                                       translatable("It allows a forced loss")));
    } else if (best.verdict == KS_WIN && played.verdict == KS_UNDECIDED) {
        found.push_back(general_reason(
            "forced-win-missed", best.line,
            Text("It misses a forced win that starts with {1}", spoken_move(position, best.move)),
            {position.move_text(best.move)}));
    }
    if (std::optional<Explanation> pace = pace_reason(position, best, played)) {
        found.push_back(std::move(*pace));
    }
    return found;
}

std::optional<Explanation> cost_reason(const ks_game& game, const Verdict& verdict) {
    // Of the values as the board shows them, so that the reader's own subtraction agrees.
    const double loss = std::round(verdict.best.value) - std::round(verdict.played.value);
    const std::int64_t points =
        verdict.loss.value_or(0) > 0 ? std::llround(std::min(loss, 9e18)) : 0;
    if (verdict.best.unit != KS_UNIT_POINTS || points <= 0 || !has_margin(verdict.best) ||
        !has_margin(verdict.played)) {
        return std::nullopt;
    }
    const std::string amount = amount_text(game, points);
    return general_reason("cost", verdict.played.line,
                          Text(is_wholly_proved(verdict.best) && is_wholly_proved(verdict.played)
                                   ? translatable("It costs {1}")
                                   : translatable("It costs about {1}"),
                               amount),
                          {std::to_string(points)});
}

std::optional<Explanation> chances_reason(const Verdict& verdict) {
    const int before = percent_chances(verdict.best);
    const int after = percent_chances(verdict.played);
    if (verdict.best.verdict == KS_WIN || verdict.played.verdict == KS_LOSS || after >= before) {
        return std::nullopt;
    }
    return general_reason("chances", verdict.played.line,
                          Text("It lowers the winning chances from {1}% to {2}%", before, after),
                          {std::to_string(before), std::to_string(after)});
}

Explanation preference_reason(const Position& position, const Verdict& verdict) {
    return general_reason("weaker-move", verdict.best.line,
                          Text("It is weaker than {1}", spoken_move(position, verdict.best.move)),
                          {position.move_text(verdict.best.move)});
}

} // namespace kansosen
