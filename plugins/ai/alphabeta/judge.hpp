// Turns what a game says of a position into a Score, and a Score into what the host is told.
#pragma once

#include "common/results.hpp"

namespace kansosen::alphabeta {

using ai::Finding;
using ai::Score;

class Judge {
public:
    explicit Judge(const Position& root);

    // False if every estimate is 0.
    [[nodiscard]] bool can_estimate() const { return m_evaluate != nullptr || m_root.has_scores(); }

    // The estimate that expects about 3 results in 4.
    [[nodiscard]] double scale() const { return m_scale; }

    // For `mover`, whose turn it is.
    [[nodiscard]] Score estimate(const Position& position, Seat mover) const;

    // `finding` is the value of `line`, which starts at the root.
    [[nodiscard]] MoveValue describe(const Finding& finding, const std::vector<Move>& line) const;

private:
    void describe_estimate(Score score, MoveValue& value) const;

    const Position& m_root;
    const ks_evaluate_extension* m_evaluate;
    double m_scale;
};

} // namespace kansosen::alphabeta
