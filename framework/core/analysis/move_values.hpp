// What an analyst says that moves are worth, and how values of different kinds are compared.
#pragma once

#include "core/plugins/strategy.hpp"

namespace kansosen {

// Of one position's moves.
using MoveValues = std::vector<MoveValue>;

[[nodiscard]] inline bool is_proved(const MoveValue& value) {
    return value.proof != KS_PROOF_ESTIMATE;
}

// Whether `value` is the final margin of the scores, be it estimated or proved. Where only the
// verdict is proved, it may be a mere bound or sign.
bool has_margin(const MoveValue& value);

// Whether nothing about it is an estimate. A proved win may still have an estimated margin.
[[nodiscard]] inline bool is_wholly_proved(const MoveValue& value) {
    return value.proof == KS_PROOF_MARGIN || (is_proved(value) && !has_margin(value));
}

// The expected result of a proved verdict.
double certain_result(ks_verdict verdict);

// Among equal chances, a quicker win, a larger margin and a slower loss come first.
void sort_best_first(MoveValues& values);

// The move is among the values.
const MoveValue& value_of(const MoveValues& values, Move move);
MoveValue& value_of(MoveValues& values, Move move);

// By the rules, for a move that ends the game. None for any other.
std::optional<MoveValue> final_value(const Position& position, Move move);

// Makes it the same prospect as the other side sees it.
void turn_to_opponent(MoveValue& value);

// What the move is worth, given what the position after it is worth to the side to move there.
MoveValue value_before(const Position& position, Move move, MoveValue next);

// The logarithm of the odds. A certainty counts as 99 to 1, beyond which estimates are noise.
double log_odds(double expected);
double expected_from(double log_odds);

// Turns margins into chances as the analyst does in one position, so that an estimate can be
// compared with a proof: a proved loss by 2 is better than a likely loss by 10.
class MarginCurve {
public:
    // `all_points` is what a whole game shares out. It serves if the estimates tell nothing.
    MarginCurve(const MoveValues& values, double all_points);

    [[nodiscard]] double log_odds(double margin) const { return m_slope * margin; }
    [[nodiscard]] double expected(double margin) const { return expected_from(log_odds(margin)); }

private:
    double m_slope; // Log odds a point.
};

// What both sides' scores come to at the end of a game from here, and at least 1.
double points_at_stake(const Position& position);

} // namespace kansosen
