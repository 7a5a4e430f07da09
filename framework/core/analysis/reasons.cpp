#include "core/analysis/reasons.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/unit.hpp"

#include <cmath>

namespace kansosen {
namespace {

Explanation general_reason(const char* code, const std::vector<Move>& line, const Text& text,
                           std::vector<std::string> arguments = {}) {
    return {{code, std::move(arguments), line}, localised(text)};
}

// Only what the analyst has proved.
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
    }
    if (best.verdict == KS_WIN && played.verdict != KS_WIN) {
        found.push_back(general_reason("forced-win-missed", best.line,
                                       Text("It misses a forced win that starts with {1}",
                                            position.move_name(best.move, language())),
                                       {position.move_text(best.move)}));
    }
    return found;
}

std::optional<Explanation> cost_reason(const ks_game& game, const Verdict& verdict) {
    // Of the values as the board shows them, so that the reader's own subtraction agrees.
    const double loss = std::round(verdict.best.value) - std::round(verdict.played.value);
    const std::int64_t points =
        verdict.loss.value_or(0) > 0 ? std::llround(std::min(loss, 9e18)) : 0;
    if (verdict.best.unit != KS_UNIT_POINTS || points <= 0 ||
        verdict.best.proof == KS_PROOF_OUTCOME || verdict.played.proof == KS_PROOF_OUTCOME) {
        return std::nullopt;
    }
    const std::string amount = amount_text(game, points);
    return general_reason("cost", verdict.played.line,
                          Text(verdict.is_proved() ? translatable("It costs {1}")
                                                   : translatable("It costs about {1}"),
                               amount),
                          {std::to_string(points)});
}

// For an analyst that counts no points, or a loss of less than one.
Explanation chances_reason(const Verdict& verdict) {
    const int before = percent_chances(verdict.best);
    const int after = percent_chances(verdict.played);
    return general_reason("chances", verdict.played.line,
                          Text("It lowers the winning chances from {1}% to {2}%", before, after),
                          {std::to_string(before), std::to_string(after)});
}

struct Kind {
    std::string_view code;
    const char* heading;
    bool is_concrete = true;
};

constexpr std::array general_kinds{
    Kind{"cost", translatable("Giving ground"), false},
    Kind{"chances", translatable("Giving ground"), false},
    Kind{"win-thrown-away", translatable("Letting a win slip"), false},
    Kind{"forced-win-missed", translatable("Letting a win slip"), false},
    Kind{"draw-thrown-away", translatable("Letting a draw slip"), false},
    Kind{"forced-loss-allowed", translatable("Drifting into a lost game"), false},
    Kind{"wrong-side", translatable("Choosing the wrong side")},
};

const Kind* general_kind(std::string_view code) {
    for (const Kind& kind : general_kinds) {
        if (kind.code == code) {
            return &kind;
        }
    }
    return nullptr;
}

} // namespace

std::vector<Explanation> explain(const Position& position, const Verdict& verdict) {
    std::vector<Explanation> found;
    if (verdict.grade >= Grade::inaccuracy) {
        try {
            found = game_reasons(position, {verdict.played.line, verdict.best.line});
        } catch (const GameFault& fault) {
            write_log(KS_LOG_WARNING, fault.what()); // The general reasons still hold.
        }
        std::ranges::move(outcome_reasons(position, verdict), std::back_inserter(found));
    }
    if (std::optional<Explanation> cost = cost_reason(position.game(), verdict)) {
        found.push_back(std::move(*cost));
    } else if (verdict.grade >= Grade::inaccuracy && verdict.best.verdict != KS_WIN &&
               verdict.played.verdict != KS_LOSS) {
        found.push_back(chances_reason(verdict));
    }
    return found;
}

std::optional<Explanation> wrong_side(const MoveValue& best, Seat chosen) {
    if (best.verdict != (chosen == 0 ? KS_LOSS : KS_WIN)) {
        return std::nullopt;
    }
    return general_reason(
        "wrong-side", best.line,
        chosen == 0 ? Text("Going first was the wrong choice: the second player can force a win")
                    : Text("Going second was the wrong choice: the first player can force a win"),
        {std::to_string(chosen)});
}

bool is_concrete(std::string_view code) {
    const Kind* kind = general_kind(code);
    return kind == nullptr || kind->is_concrete;
}

std::string mistake_kind(const Game& game, std::string_view code) {
    try {
        if (std::string own = own_mistake_kind(game.table(), code); !own.empty()) {
            return own;
        }
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
    }
    const Kind* kind = general_kind(code);
    return kind != nullptr ? localised(kind->heading) : "";
}

} // namespace kansosen
