#include "general/knowledge/evaluator.hpp"

#include "general/task.hpp"

#include <cmath>
#include <numeric>

namespace kansosen::general {
namespace {

// Good players hold on to a lead better than the random ones that it was learned from.
constexpr double sharpness_of_good_play = 2;

} // namespace

void read_plain_features(const Position& position, const Mobility& mobility,
                         std::span<float> features) {
    const Seat mover = position.to_move();
    const float sign = mover == 0 ? 1 : -1;
    const std::size_t own = mobility[mover];
    const std::size_t others = mobility[other(mover)] != 0 ? mobility[other(mover)] : own;
    features[constant_feature] = 1;
    features[turn_feature] = sign;
    features[lead_feature] = static_cast<float>(ai::lead_of(0, position));
    features[own_mobility_feature] = sign * std::sqrt(static_cast<float>(own));
    features[other_mobility_feature] = -sign * std::sqrt(static_cast<float>(others));
}

Score Evaluator::learned_estimate(const Position& position, Seat mover, std::string_view text,
                                  const Mobility& mobility) const {
    std::array<float, first_text_feature> features{};
    read_plain_features(position, mobility, features);
    float sum = std::inner_product(features.begin(), features.end(), m_plain.begin(), 0.F);
    if (reads_text()) {
        read_signs(text, [&](std::size_t sign, float amount) { sum += m_of_signs[sign] * amount; });
    }
    constexpr double most = KS_MAX_EVALUATION;
    const auto estimate = static_cast<Score>(std::clamp(sum * learned_unit, -most, most));
    return mover == 0 ? estimate : -estimate;
}

double Evaluator::slope() const {
    // Near an even game, the log odds are twice a result that runs from -1 to 1.
    return is_given() ? std::log(3.0) / std::max(m_given->scale, 1)
                      : sharpness_of_good_play * 2 / learned_unit;
}

void Evaluator::describe(Score estimate, MoveValue& value) const {
    const auto lead = static_cast<double>(estimate);
    value.expected = with_doubt(1 / (1 + std::exp(-slope() * lead)));
    if (!is_given()) {
        value.unit = KS_UNIT_PROBABILITY;
        value.value = value.expected;
    } else if (m_given->per_point > 0) {
        value.unit = KS_UNIT_POINTS;
        value.value = lead / m_given->per_point;
    } else {
        value.unit = KS_UNIT_HEURISTIC;
        value.value = lead;
    }
}

} // namespace kansosen::general
