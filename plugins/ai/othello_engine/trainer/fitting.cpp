// Rows are updated after every sample, each at a rate that falls with how often it occurs. Heads
// are updated by Adam after every batch, both singly and all together, so that neighbouring phases
// use the lanes alike.
#include "trainer/fitting.hpp"

#include <cmath>
#include <span>

namespace kansosen::othello {
namespace {

constexpr std::size_t batch_size = 2048;
constexpr float largest_error = 12 / output_unit; // Huber's loss.

using Features = std::array<std::uint32_t, feature_count>;

Features features_of(const Board& board, const Model& model) {
    Features rows;
    std::size_t found = 0;
    for_each_row(pattern_table(), board, board.moves(), board.after_pass().moves(),
                 [&](std::size_t row) { rows[found++] = model.mirrors[row]; });
    return rows;
}

// Spelt out, because compilers miss the vectors in these loops once they are nested.
using Floats [[gnu::vector_size(32), gnu::may_alias, gnu::aligned(4)]] = float;

template <class Array> float dot(const Array& first, const Array& second) {
    Floats sum{};
    for (std::size_t i = 0; i < sizeof(Array) / sizeof(Floats); ++i) {
        sum += reinterpret_cast<const Floats*>(&first)[i] *
               reinterpret_cast<const Floats*>(&second)[i];
    }
    sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
    sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
    return sum[0] + sum[1];
}

template <class Array>
void add_scaled(Array& __restrict sum, const Array& __restrict term, float factor) {
    for (std::size_t i = 0; i < sizeof(Array) / sizeof(Floats); ++i) {
        reinterpret_cast<Floats*>(&sum)[i] += factor * reinterpret_cast<const Floats*>(&term)[i];
    }
}

// What a head makes of a position's sums.
struct Pass {
    Products gates;
    Products products;
    Units units;
    float output;

    Pass(const RealHead& head, const Lanes& sums) {
        for (int lane = 0; lane < product_count; ++lane) {
            gates[lane] = std::min(std::max(sums[product_count + lane], 0.0F), widest_real_gate);
            products[lane] = sums[lane] * gates[lane];
        }
        for (int unit = 0; unit < hidden_count; ++unit) {
            units[unit] = std::max(head.hidden_bias[unit] + dot(head.hidden[unit], products), 0.0F);
        }
        output = head.output_bias[0] + dot(head.direct, sums) +
                 dot(head.direct_products, products) + dot(head.output, units);
    }
};

// Adds to the head's gradient, and gives the slope of the output along each sum.
Lanes pass_back(const RealHead& head, const Lanes& sums, const Pass& pass, float error,
                RealHead& gradient) {
    Products along = head.direct_products;
    for (int unit = 0; unit < hidden_count; ++unit) {
        const float passed = head.output[unit] * static_cast<float>(pass.units[unit] > 0);
        add_scaled(along, head.hidden[unit], passed);
        add_scaled(gradient.hidden[unit], pass.products, passed * error);
        gradient.hidden_bias[unit] += passed * error;
    }
    add_scaled(gradient.output, pass.units, error);
    add_scaled(gradient.direct_products, pass.products, error);
    add_scaled(gradient.direct, sums, error);
    gradient.output_bias[0] += error;

    Lanes slope = head.direct;
    for (int lane = 0; lane < product_count; ++lane) {
        const auto is_free = static_cast<float>(pass.gates[lane] == sums[product_count + lane]);
        slope[lane] += along[lane] * pass.gates[lane];
        slope[product_count + lane] += along[lane] * sums[lane] * is_free;
    }
    return slope;
}

class Adam {
public:
    FlatHead step(const FlatHead& gradient, float rate) {
        m_warmth += (1 - m_warmth) * 0.005F;
        FlatHead change;
        for (std::size_t i = 0; i < change.size(); ++i) {
            m_mean[i] += (gradient[i] - m_mean[i]) * 0.1F;
            m_square[i] += (gradient[i] * gradient[i] - m_square[i]) * 0.005F;
            change[i] = rate * m_warmth * m_mean[i] / std::sqrt(m_square[i] + 1e-12F);
        }
        return change;
    }

private:
    FlatHead m_mean{};
    FlatHead m_square{};
    float m_warmth = 0;
};

class Fitter {
public:
    Fitter(Model& model, const std::vector<Sample>& samples, const Fitting& plan)
        : m_model(model), m_plan(plan), m_paces(row_count) {
        constexpr std::size_t stride = 7;
        std::vector<float> counts(row_count, 1);
        for (std::size_t i = 0; i < samples.size(); i += stride) {
            for (const std::uint32_t row : features_of(samples[i].board(), model)) {
                counts[row] += stride;
            }
        }
        for (std::uint32_t row = 0; row < row_count; ++row) {
            const float rate = 1 / std::sqrt(counts[row] + 1000);
            m_paces[row] = {rate,
                            rate * static_cast<float>(plan.prior) / std::max(counts[row], 4.0F)};
        }
    }

    // `left` falls from 1 to 0 over the run.
    void learn(std::span<const Sample> batch, float left) {
        Features next = features_of(batch.front().board(), m_model);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const Features rows = next;
            next = features_of(batch[std::min(i + 1, batch.size() - 1)].board(), m_model);
            learn(batch[i], rows, next, left * static_cast<float>(m_plan.row_rate));
        }
        update_heads(left * static_cast<float>(m_plan.head_rate));
    }

private:
    struct Pace {
        float rate;
        float decay;
    };

    void learn(const Sample& sample, const Features& rows, const Features& next, float rate) {
        const int empties = empties_of(sample.board());
        const RealHead& head = m_model.heads[phase_of(empties)];
        Lanes sums = head.bias[empties & 1];
        for (const std::uint32_t row : rows) {
            add_scaled(sums, m_model.rows[row].lanes, 1);
        }
        const Pass pass(head, sums);

        // Lopsided positions seldom decide a search.
        const float wanted = static_cast<float>(sample.score) / (per_disc * output_unit);
        const float error = std::clamp(wanted - pass.output, -largest_error, largest_error) /
                            (1 + pass.output * pass.output / 25);

        RealHead& gradient = m_gradients[phase_of(empties)];
        const Lanes slope = pass_back(head, sums, pass, error, gradient);
        add_scaled(gradient.bias[empties & 1], slope, error);

        for (std::size_t i = 0; i < rows.size(); ++i) {
            prefetch(next[i]);
            const Pace pace = m_paces[rows[i]];
            const float step = rate * pace.rate * error;
            const float kept = 1 - rate * pace.decay;
            Lanes& weights = m_model.rows[rows[i]].lanes;
            for (int lane = 0; lane < lane_count; ++lane) {
                weights[lane] = std::min(
                    std::max(kept * weights[lane] + step * slope[lane], -largest_real_weight),
                    largest_real_weight);
            }
        }
    }

    void prefetch(std::uint32_t row) const {
        constexpr int lanes_in_line = 16;
        for (int lane = 0; lane < lane_count; lane += lanes_in_line) {
            __builtin_prefetch(&m_model.rows[row].lanes[lane]);
        }
        __builtin_prefetch(&m_paces[row]);
    }

    void update_heads(float rate) {
        FlatHead total{};
        for (const RealHead& gradient : m_gradients) {
            std::ranges::transform(total, std::bit_cast<FlatHead>(gradient), total.begin(),
                                   std::plus());
        }
        const FlatHead common = m_common.step(total, rate);
        for (int phase = 0; phase < phase_count; ++phase) {
            const FlatHead own =
                m_own[phase].step(std::bit_cast<FlatHead>(m_gradients[phase]), 0.3F * rate);
            auto weights = std::bit_cast<FlatHead>(m_model.heads[phase]);
            for (std::size_t i = 0; i < weights.size(); ++i) {
                weights[i] = std::clamp(weights[i] + common[i] + own[i], -largest_head_weight,
                                        largest_head_weight);
            }
            m_model.heads[phase] = std::bit_cast<RealHead>(weights);
        }
        m_gradients = {};
    }

    Model& m_model;
    Fitting m_plan;
    std::vector<Pace> m_paces;
    std::array<RealHead, phase_count> m_gradients{};
    std::vector<Adam> m_own = std::vector<Adam>(phase_count);
    Adam m_common;
};

} // namespace

void fit(Model& model, std::vector<Sample>& samples, const Fitting& plan) {
    Random random(plan.seed);
    random.shuffle(samples);
    Fitter fitter(model, samples, plan);
    const double total = static_cast<double>(samples.size()) * plan.epochs;
    double done = 0;
    for (int epoch = 0; epoch < plan.epochs; ++epoch) {
        for (std::span<const Sample> left = samples; !left.empty();) {
            const auto batch = left.first(std::min(batch_size, left.size()));
            fitter.learn(batch, static_cast<float>(1 - done / total));
            done += static_cast<double>(batch.size());
            left = left.subspan(batch.size());
        }
    }
}

} // namespace kansosen::othello
