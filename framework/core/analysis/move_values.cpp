#include "core/analysis/move_values.hpp"

#include <kansosen/sdk/random.hpp>

#include <cmath>

namespace kansosen {
namespace {

// Higher is better. Any margin lies between an outright win and an outright loss.
std::pair<int, double> standing(const MoveValue& value) {
    if (!value.outright) {
        return {0, value.value};
    }
    const double distance = value.distance != 0 ? value.distance : UINT32_MAX;
    return value.verdict == KS_WIN ? std::pair(1, -distance) : std::pair(-1, distance);
}

double odds_within(double expected, double least_doubt) {
    const double bounded = std::clamp(expected, least_doubt, 1 - least_doubt);
    return std::log(bounded / (1 - bounded));
}

ks_verdict opposite(ks_verdict verdict) {
    if (verdict == KS_WIN || verdict == KS_LOSS) {
        return verdict == KS_WIN ? KS_LOSS : KS_WIN;
    }
    return verdict;
}

} // namespace

bool has_margin(const MoveValue& value) {
    if (value.unit != KS_UNIT_POINTS || value.outright) {
        return false;
    }
    return value.proof != KS_PROOF_OUTCOME ||
           (value.bound == KS_BOUND_EXACT &&
            (value.verdict == KS_WIN ? value.value > 0 : value.value < 0));
}

double certain_result(ks_verdict verdict) {
    if (verdict == KS_DRAW) {
        return 0.5;
    }
    return verdict == KS_WIN ? 1 : 0;
}

void sort_best_first(MoveValues& values) {
    std::stable_sort(values.begin(), values.end(), [](const MoveValue& a, const MoveValue& b) {
        return std::pair(a.expected, standing(a)) > std::pair(b.expected, standing(b));
    });
}

const MoveValue& value_of(const MoveValues& values, Move move) {
    return values.at(std::ranges::find(values, move, &MoveValue::move) - values.begin());
}

MoveValue& value_of(MoveValues& values, Move move) {
    return values.at(std::ranges::find(values, move, &MoveValue::move) - values.begin());
}

std::optional<MoveValue> final_value(const Position& position, Move move) {
    const Position end = position.after(move);
    if (!end.is_over()) {
        return std::nullopt;
    }
    const Seat mover = position.to_move();
    const Outcome outcome = end.outcome();
    MoveValue value{.move = move,
                    .unit = end.has_scores() ? KS_UNIT_POINTS : KS_UNIT_HEURISTIC,
                    .proof = KS_PROOF_MARGIN,
                    .verdict = KS_DRAW,
                    .depth = 1,
                    .line = {move}};
    if (outcome.winner != nobody) {
        value.verdict = outcome.winner == mover ? KS_WIN : KS_LOSS;
        value.outright = outcome.outright || !end.has_scores();
        value.distance = value.outright ? 1 : 0;
    }
    value.expected = certain_result(value.verdict);
    if (end.has_scores()) {
        const Scores scores = end.scores();
        value.final_scores = scores;
        if (outcome.winner != nobody && !value.outright) {
            value.value = static_cast<double>(scores.at(mover)) -
                          static_cast<double>(scores.at(other(mover)));
        }
    }
    return value;
}

void turn_to_opponent(MoveValue& value) {
    value.value = (value.unit == KS_UNIT_PROBABILITY ? 1 : 0) - value.value;
    value.expected = 1 - value.expected;
    value.verdict = opposite(value.verdict);
    if (value.bound != KS_BOUND_EXACT) {
        value.bound = value.bound == KS_BOUND_LOWER ? KS_BOUND_UPPER : KS_BOUND_LOWER;
    }
}

MoveValue value_before(const Position& position, Move move, MoveValue next) {
    constexpr std::size_t longest_line = 80; // A line grows with each ply that it flows back.
    if (position.after(move).to_move() != position.to_move()) {
        turn_to_opponent(next);
    }
    next.move = move;
    next.line.insert(next.line.begin(), move);
    next.line.resize(std::min(next.line.size(), longest_line));
    next.depth += 1;
    next.distance += next.distance != 0 ? 1 : 0;
    return next;
}

double log_odds(double expected) {
    return odds_within(expected, 0.01);
}

double expected_from(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

MarginCurve::MarginCurve(const MoveValues& values, double all_points) : m_slope(12 / all_points) {
    // The estimate nearest to even is the least likely to have been clipped.
    double nearest = INFINITY;
    for (const MoveValue& value : values) {
        const double odds = odds_within(value.expected, 1e-12);
        if (!is_proved(value) && has_margin(value) && odds * value.value > 0 &&
            std::abs(value.value) < nearest) {
            nearest = std::abs(value.value);
            m_slope = odds / value.value;
        }
    }
}

double points_at_stake(const Position& position) {
    constexpr int games = 16;
    constexpr int longest_game = 1000; // Plies.
    Random random(1);
    MoveBuffer moves;
    double most = 1;
    for (int game = 0; game < games && position.has_scores(); ++game) {
        Position end = position;
        for (int ply = 0; ply < longest_game && !end.is_over(); ++ply) {
            end.legal_moves(moves);
            end.play(*(moves.begin() + random.below(moves.size())));
        }
        const Scores scores = end.scores();
        most = std::max(most, std::abs(static_cast<double>(scores[0])) +
                                  std::abs(static_cast<double>(scores[1])));
    }
    return most;
}

} // namespace kansosen
