#include "general/knowledge/regression.hpp"

#include <cmath>
#include <numeric>

namespace kansosen::general {

float Fit::predict(const Features& features) const {
    // Separate sums, which a compiler may keep in one vector register.
    std::array<float, 8> sums{};
    for (std::size_t first = 0; first < most_features; first += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += weights[first + lane] * features[first + lane];
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.F);
}

Regression::Regression(const std::vector<SampledGame>& games, std::size_t feature_count)
    : m_games(games), m_feature_count(feature_count), m_covariances(feature_count) {
    for (const SampledGame& game : games) {
        for (const Features& features : game.positions) {
            ++m_position_count;
            for (std::size_t row = 0; row < feature_count; ++row) {
                const double factor = features[row];
                m_means[row] += factor;
                for (std::size_t column = 0; factor != 0 && column <= row; ++column) {
                    m_covariances[row][column] += factor * features[column];
                }
            }
        }
    }
    m_position_count = std::max(m_position_count, 1.0);
    for (std::size_t row = 0; row < feature_count; ++row) {
        m_means[row] /= m_position_count;
        for (std::size_t column = 0; column <= row; ++column) {
            m_covariances[column][row] = m_covariances[row][column] =
                m_covariances[row][column] / m_position_count - m_means[row] * m_means[column];
        }
    }
}

// A result says little about an early position. So after a first fit, each position is fitted to a
// blend of the result and the estimates of the positions that followed it, as in TD(λ).
Fit Regression::fit(std::bitset<most_features> used) const {
    constexpr int refits = 3;
    constexpr float lambda = 0.85F;
    Fit result = solve(moments_for({}, 1), used);
    for (int round = 0; round < refits; ++round) {
        result = solve(moments_for(result, lambda), used);
    }
    measure(result);
    return result;
}

double Regression::correlation(const Fit& one, const Fit& other) const {
    const auto covariance = [&](const Fit& left, const Fit& right) {
        double sum = 0;
        for (std::size_t row = 0; row < m_feature_count; ++row) {
            sum +=
                left.weights[row] * std::inner_product(right.weights.begin(), right.weights.end(),
                                                       m_covariances[row].begin(), 0.0);
        }
        return sum;
    };
    return covariance(one, other) /
           std::sqrt(covariance(one, one) * covariance(other, other) + 1e-18);
}

// Each feature's covariance with the target. The constant's place has the target's mean.
Regression::Row Regression::moments_for(const Fit& fit, float trust_in_result) const {
    Row moments{};
    for (const SampledGame& game : m_games) {
        float target = game.result;
        for (std::size_t index = game.positions.size(); index-- > 0;) {
            const Features& features = game.positions[index];
            for (std::size_t feature = 0; feature < m_feature_count; ++feature) {
                moments[feature] += double{target} * features[feature];
            }
            target += (1 - trust_in_result) * (fit.predict(features) - target);
        }
    }
    moments[constant_feature] /= m_position_count;
    for (std::size_t feature = 1; feature < m_feature_count; ++feature) {
        moments[feature] =
            moments[feature] / m_position_count - m_means[feature] * moments[constant_feature];
    }
    return moments;
}

// Ridge regression by Gauss-Seidel sweeps. Fewer games give less trust, and so smaller weights.
Fit Regression::solve(Row moments, std::bitset<most_features> used) const {
    constexpr int sweeps = 100;
    constexpr double least_variance = 1e-6;
    const double ridge = 20 / static_cast<double>(m_games.size() + 1);
    Row weights{};
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t feature = 1; feature < m_feature_count; ++feature) {
            const Row& row = m_covariances[feature];
            if (used[feature] && row[feature] > least_variance) {
                weights[feature] = 0;
                const double rest =
                    std::inner_product(weights.begin(), weights.end(), row.begin(), 0.0);
                weights[feature] = (moments[feature] - rest) / (row[feature] * (1 + ridge));
            }
        }
    }
    weights[constant_feature] =
        moments[constant_feature] -
        std::inner_product(weights.begin(), weights.end(), m_means.begin(), 0.0);
    Fit result;
    std::ranges::transform(weights, result.weights.begin(),
                           [](double weight) { return static_cast<float>(weight); });
    return result;
}

void Regression::measure(Fit& fit) const {
    const double mean = moments_for({}, 1)[constant_feature];
    double variance = 1e-9;
    double error = 1e-9;
    double change = 0;
    for (const SampledGame& game : m_games) {
        std::optional<double> last;
        for (const Features& features : game.positions) {
            const double guess = fit.predict(features);
            variance += (game.result - mean) * (game.result - mean);
            error += (game.result - guess) * (game.result - guess);
            change += std::abs(guess - last.value_or(guess));
            last = guess;
        }
    }
    fit.explained = 1 - error / variance;
    fit.swing = change / m_position_count;
}

} // namespace kansosen::general
