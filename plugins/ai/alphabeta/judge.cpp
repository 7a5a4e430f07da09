#include "alphabeta/judge.hpp"

#include <cmath>

namespace kansosen::alphabeta {

using namespace ai;

namespace {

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

MoveValue Judge::describe(const Finding& finding, const std::vector<Move>& line) const {
    if (finding.is_proved || is_decided(finding.score)) {
        return proved_value(m_root, finding, line);
    }
    MoveValue value{.move = line.front(), .line = line};
    describe_estimate(finding.score, value);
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

} // namespace kansosen::alphabeta
