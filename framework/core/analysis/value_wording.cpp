#include "core/analysis/value_wording.hpp"

#include "core/base/language.hpp"
#include "core/plugins/unit.hpp"
#include "core/record/wording.hpp"

#include <cmath>

namespace kansosen {
namespace {

Finish proved_finish(const Position& position, const MoveValue& best) {
    const Seat mover = position.to_move();
    const Seat winner = best.verdict == KS_WIN ? mover : other(mover);
    Finish finish{.winner = best.verdict == KS_DRAW ? nobody : winner};
    if (best.proof != KS_PROOF_MARGIN || best.bound != KS_BOUND_EXACT) {
        return finish;
    }
    Position last = position;
    for (const Move move : best.line) {
        last.play(move);
    }
    if (last.is_over() && last.outcome().winner == finish.winner) {
        finish = finish_at(last);
        // The line is only one of the ways to a draw.
        finish.reason = finish.winner == nobody ? "" : finish.reason;
        return finish;
    }
    finish.scores = best.outright ? std::nullopt : best.final_scores;
    return finish;
}

std::int64_t rounded(double value) {
    constexpr double limit = 9e18;
    return std::llround(std::clamp(value, -limit, limit));
}

Text outlook(const Game& game, Seat mover, const MoveValue& best, Seat you) {
    const std::int64_t margin = std::abs(rounded(best.value));
    if (best.unit == KS_UNIT_POINTS ? margin == 0 : std::abs(best.expected - 0.5) < 0.05) {
        return translatable("The game looks even");
    }
    if (best.unit == KS_UNIT_POINTS) {
        const Seat leader = best.value > 0 ? mover : other(mover);
        const std::string amount = amount_text(game.table(), margin);
        return leader == you ? Text("With best play you should win by about {1}", amount)
                             : Text("With best play {1} should win by about {2}",
                                    game.seat_name(leader), amount);
    }
    // The mover's, as on the board.
    const int chances = percent_chances(best);
    return mover == you ? Text("Your chances are about {1}%", chances)
                        : Text("{1}'s chances are about {2}%", game.seat_name(mover), chances);
}

} // namespace

std::string describe_advice(const Game& game, const Position& position, const MoveValue& best,
                            Seat you) {
    const Seat mover = position.to_move();
    const std::string move = position.move_name(best.move, language());
    if (best.unit == KS_UNIT_NONE) {
        return localised(Text("Best is {1}", move));
    }
    if (best.proof == KS_PROOF_ESTIMATE) {
        return localised(Text("Best is probably {1}. {2}", move, outlook(game, mover, best, you)));
    }
    const Text finish = finish_text(game, proved_finish(position, best), you);
    if (best.verdict != KS_LOSS) {
        return localised(Text("Best is {1}. {2}", move, finish));
    }
    return localised(mover == you ? Text("Best is {1}, but you cannot win: {2}", move, finish)
                                  : Text("Best is {1}, but {2} cannot win: {3}", move,
                                         game.seat_name(mover), finish));
}

int percent_chances(const MoveValue& estimate) {
    return static_cast<int>(std::clamp<std::int64_t>(rounded(100 * estimate.expected), 1, 99));
}

std::string value_label(const MoveValue& value) {
    if (value.verdict != KS_UNDECIDED && !has_margin(value)) {
        constexpr std::array words{"", translatable("Win"), translatable("Draw"),
                                   translatable("Loss")};
        return localised(words.at(static_cast<std::size_t>(value.verdict)));
    }
    if (value.unit == KS_UNIT_NONE) {
        return {};
    }
    if (!has_margin(value)) {
        // A heuristic's own scale means nothing to a player.
        return std::to_string(percent_chances(value)) + "%";
    }
    constexpr std::array bounds{"", "≥", "≤"};
    const std::int64_t margin = rounded(value.value);
    return bounds.at(static_cast<std::size_t>(value.bound)) + std::string(margin > 0 ? "+" : "") +
           grouped_digits(margin);
}

} // namespace kansosen
