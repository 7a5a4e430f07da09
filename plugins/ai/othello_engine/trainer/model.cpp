#include "trainer/model.hpp"

#include <cmath>

namespace kansosen::othello {
namespace {

constexpr float sum_scale = 1 << sum_shift;
constexpr float hidden_scale = 1 << hidden_weight_shift;
constexpr float output_scale = output_unit * (1 << output_weight_shift);

// Calls pair(real, integer, scale) for every weight of a head.
template <class Real, class Whole, class Pair> void pair_up(Real& real, Whole& whole, Pair pair) {
    for (int lane = 0; lane < lane_count; ++lane) {
        pair(real.bias[0][lane], whole.bias[0][lane], sum_scale);
        pair(real.bias[1][lane], whole.bias[1][lane], sum_scale);
        pair(real.direct[lane], whole.direct[lane], output_scale);
    }
    for (int lane = 0; lane < product_count; ++lane) {
        pair(real.direct_products[lane], whole.direct_products[lane], output_scale);
        for (int unit = 0; unit < hidden_count; ++unit) {
            pair(real.hidden[unit][lane], whole.hidden[lane / 2][2 * unit + lane % 2],
                 hidden_scale);
        }
    }
    for (int unit = 0; unit < hidden_count; ++unit) {
        pair(real.hidden_bias[unit], whole.hidden_bias[unit], sum_scale * hidden_scale);
        pair(real.output[unit], whole.output[unit], output_scale);
    }
    pair(real.output_bias[0], whole.output_bias[0], sum_scale * output_scale);
}

} // namespace

std::unique_ptr<Model> Model::untrained(Random& random) {
    const auto fill = [&](auto& weights, double size) {
        for (float& weight : weights) {
            weight = static_cast<float>(size * (2 * random.fraction() - 1));
        }
    };
    RealHead head{};
    fill(head.direct, 0.2);
    fill(head.bias[0], 0.2);
    // Gates start open, or their products would never learn.
    for (int lane = product_count; lane < lane_count; ++lane) {
        head.bias[0][lane] += 0.4F;
    }
    head.bias[1] = head.bias[0];
    for (Products& weights : head.hidden) {
        fill(weights, 0.5);
    }
    fill(head.output, 0.8);
    auto model = std::make_unique<Model>();
    model->heads.fill(head);
    return model;
}

std::unique_ptr<Model> Model::from(const Network& network) {
    auto model = std::make_unique<Model>();
    for (std::uint32_t row = 0; row < row_count; ++row) {
        for (int lane = 0; lane < lane_count; ++lane) {
            const int byte =
                (network.rows[row].words[lane % product_count] >> (lane / product_count * 8)) &
                0xFF;
            model->rows[row].lanes[lane] =
                static_cast<float>(byte - largest_row_weight) / sum_scale;
        }
    }
    for (int phase = 0; phase < phase_count; ++phase) {
        pair_up(
            model->heads[phase], network.heads[phase],
            [](float& real, auto whole, float scale) { real = static_cast<float>(whole) / scale; });
    }
    return model;
}

std::unique_ptr<Network> Model::rounded() const {
    auto network = std::make_unique<Network>();
    for (std::uint32_t row = 0; row < row_count; ++row) {
        for (int lane = 0; lane < lane_count; ++lane) {
            const long byte =
                largest_row_weight + std::lround(rows[mirrors[row]].lanes[lane] * sum_scale);
            network->rows[row].words[lane % product_count] |=
                static_cast<std::uint16_t>(byte << (lane / product_count * 8));
        }
    }
    for (int phase = 0; phase < phase_count; ++phase) {
        pair_up(heads[phase], network->heads[phase],
                []<class Whole>(float real, Whole& whole, float scale) {
                    whole = static_cast<Whole>(std::lround(real * scale));
                });
    }
    return network;
}

} // namespace kansosen::othello
