// Fits the results of games to the features of their positions.
#pragma once

#include "general/knowledge/evaluator.hpp"

#include <bitset>

namespace kansosen::general {

struct SampledGame {
    std::vector<Features> positions; // In the order of play.
    float result = 0;                // For seat 0, from -1 to 1.
};

struct Fit {
    Features weights{};
    double explained = 0; // The share of the results' variance.
    double swing = 0;     // How much a prediction changes from one position to the next.

    [[nodiscard]] float predict(const Features& features) const;
};

class Regression {
public:
    // Only the first `feature_count` features are read. The games must outlive this.
    Regression(const std::vector<SampledGame>& games, std::size_t feature_count);

    // The other features get no weight. The constant is always used.
    [[nodiscard]] Fit fit(std::bitset<most_features> used) const;

    // Of two fits' predictions, from -1 to 1.
    [[nodiscard]] double correlation(const Fit& one, const Fit& other) const;

private:
    using Row = std::array<double, most_features>;

    [[nodiscard]] Row moments_for(const Fit& fit, float trust_in_result) const;
    [[nodiscard]] Fit solve(Row moments, std::bitset<most_features> used) const;
    void measure(Fit& fit) const;

    const std::vector<SampledGame>& m_games;
    std::size_t m_feature_count;
    double m_position_count = 0;
    Row m_means{};
    std::vector<Row> m_covariances;
};

} // namespace kansosen::general
