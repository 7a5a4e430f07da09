#include "alphabeta/judge.hpp"

#include <cmath>

namespace kansosen::alphabeta {
namespace {

// Clamped to widest_margin.
Score lead_of(Seat seat, const Position& position) {
    const Scores scores = position.scores();
    const auto [low, high] = std::minmax(scores[0], scores[1]);
    const std::uint64_t gap = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const auto margin = static_cast<Score>(std::min<std::uint64_t>(gap, widest_margin));
    return scores[seat] == high ? margin : -margin;
}

// Without an evaluation nothing says how large a lead is safe. Take two of the best moves in sight.
double guess_scale(const Position& root) {
    const Score lead = lead_of(0, root);
    Score swing = 1;
    Position next = root;
    for (const Move move : root.legal_moves()) {
        next.become_after(root, move);
        swing = std::max(swing, magnitude(lead_of(0, next) - lead));
    }
    return 2 * static_cast<double>(swing);
}

} // namespace

Judge::Judge(const Position& root)
    : m_root(root),
      m_evaluate(find_extension<ks_evaluate_extension>(root.game(), KS_EXTENSION_EVALUATE)),
      m_scale(m_evaluate != nullptr ? std::max(m_evaluate->scale, 1) : guess_scale(root)) {}

Score Judge::estimate(const Position& position, Seat mover) const {
    return m_evaluate != nullptr ? m_evaluate->evaluate(position.handle())
                                 : lead_of(mover, position);
}

Score Judge::result(const Position& position, Seat seat, int ply) {
    const Outcome outcome = position.outcome();
    if (outcome.winner == nobody) {
        return 0;
    }
    const Score win =
        outcome.outright ? outright_win_at(ply) : win_by(magnitude(lead_of(seat, position)));
    return outcome.winner == seat ? win : -win;
}

MoveValue Judge::describe(const Finding& finding, const std::vector<Move>& line) const {
    MoveValue value{.move = line.front(), .line = line};
    if (finding.is_proved || is_decided(finding.score)) {
        describe_proof(finding, value);
    } else {
        describe_estimate(finding.score, value);
    }
    return value;
}

void Judge::describe_estimate(Score score, MoveValue& value) const {
    constexpr double least_doubt = 0.001; // Only a proof is certain.
    const bool is_in_points = m_evaluate != nullptr && m_evaluate->per_point > 0;
    const auto estimate = static_cast<double>(score);
    value.unit = is_in_points ? KS_UNIT_POINTS : KS_UNIT_HEURISTIC;
    value.value = is_in_points ? estimate / m_evaluate->per_point : estimate;
    value.expected =
        std::clamp(1 / (1 + std::pow(3.0, -estimate / m_scale)), least_doubt, 1 - least_doubt);
}

void Judge::describe_proof(const Finding& finding, MoveValue& value) const {
    const Score score = finding.score;
    value.unit = m_root.has_scores() ? KS_UNIT_POINTS : KS_UNIT_HEURISTIC;
    value.proof = KS_PROOF_MARGIN;
    value.verdict = KS_DRAW;
    value.outright = is_outright(score);
    if (value.outright) {
        value.distance = static_cast<std::uint32_t>(instant_win - magnitude(score));
    }
    if (score != 0) {
        value.verdict = score > 0 ? KS_WIN : KS_LOSS;
        value.expected = score > 0 ? 1 : 0;
    }
    if (score != 0 && !value.outright) {
        value.value = static_cast<double>(margin_of(score));
        if (!finding.is_proved || magnitude(margin_of(score)) == widest_margin) {
            // The winner can force this much, and perhaps more.
            value.proof = KS_PROOF_OUTCOME;
            value.bound = score > 0 ? KS_BOUND_LOWER : KS_BOUND_UPPER;
        }
    }
    if (value.proof == KS_PROOF_MARGIN && m_root.has_scores()) {
        Position end = m_root;
        for (const Move move : value.line) {
            end.play(move);
        }
        value.final_scores = end.scores();
    }
}

} // namespace kansosen::alphabeta
