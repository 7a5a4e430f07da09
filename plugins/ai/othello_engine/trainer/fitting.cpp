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
    const PatternTable& table = pattern_table();
    PatternNumbers numbers{};
    for (int row = 0; row < board_width; ++row) {
        const PatternNumbers& own = table[row][(board.mover >> (board_width * row)) & row_1];
        const PatternNumbers& other = table[row][(board.opponent >> (board_width * row)) & row_1];
        for (std::size_t i = 0; i < numbers.of.size(); ++i) {
            numbers.of[i] = static_cast<std::uint16_t>(numbers.of[i] + own.of[i] + 2 * other.of[i]);
        }
    }
    Features rows;
    for (int placement = 0; placement < placement_count; ++placement) {
        rows[placement] = first_rows[placement] + numbers.of[placement];
    }
    std::size_t next = placement_count;
    for_each_move_row(board, board.moves(), board.after_pass().moves(),
                      [&](std::size_t row) { rows[next++] = static_cast<std::uint32_t>(row); });
    for (std::uint32_t& row : rows) {
        row = model.mirrors[row];
    }
    return rows;
}

// Spelt out, because compilers miss the vectors in these loops once they are nested.
using Floats [[gnu::vector_size(32), gnu::may_alias, gnu::aligned(4)]] = float;
constexpr int vectors = sizeof(Lanes) / sizeof(Floats);

float dot(const Lanes& first, const Lanes& second) {
    Floats sum{};
    for (int i = 0; i < vectors; ++i) {
        sum += reinterpret_cast<const Floats*>(&first)[i] *
               reinterpret_cast<const Floats*>(&second)[i];
    }
    sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
    sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
    return sum[0] + sum[1];
}

void add_scaled(Lanes& __restrict sum, const Lanes& __restrict term, float factor) {
    for (int i = 0; i < vectors; ++i) {
        reinterpret_cast<Floats*>(&sum)[i] += factor * reinterpret_cast<const Floats*>(&term)[i];
    }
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
        constexpr std::size_t stride = 3;
        std::vector<float> counts(row_count, 1);
        for (std::size_t i = 0; i < samples.size(); i += stride) {
            for (const std::uint32_t row : features_of(samples[i].board(), model)) {
                counts[row] += stride;
            }
        }
        for (std::uint32_t row = 0; row < row_count; ++row) {
            const float rate = 1 / std::sqrt(counts[row] + 1000);
            m_paces[row] = {rate, rate * static_cast<float>(plan.prior) / counts[row]};
        }
    }

    // `left` falls from 1 to 0 over the run.
    void learn(std::span<const Sample> batch, float left) {
        Features next = features_of(batch.front().board(), m_model);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const Features rows = next;
            next = features_of(batch[std::min(i + 1, batch.size() - 1)].board(), m_model);
            for (const std::uint32_t row : next) {
                __builtin_prefetch(&m_model.rows[row]);
                __builtin_prefetch(&m_model.rows[row].lanes[lane_count / 2]);
                __builtin_prefetch(&m_paces[row]);
            }
            learn(batch[i], rows, left * static_cast<float>(m_plan.row_rate));
        }
        update_heads(left * static_cast<float>(m_plan.head_rate));
    }

private:
    struct Pace {
        float rate;
        float decay;
    };

    void learn(const Sample& sample, const Features& rows, float rate) {
        const int empties = empties_of(sample.board());
        const RealHead& head = m_model.heads[phase_of(empties)];
        Lanes sums = head.bias[empties & 1];
        for (const std::uint32_t row : rows) {
            add_scaled(sums, m_model.rows[row].lanes, 1);
        }
        Lanes active;
        std::ranges::transform(sums, active.begin(), [](float sum) { return std::max(sum, 0.0F); });
        Units units;
        float output = head.output_bias[0] + dot(head.direct, sums);
        for (int unit = 0; unit < hidden_count; ++unit) {
            units[unit] = std::max(head.hidden_bias[unit] + dot(head.hidden[unit], active), 0.0F);
            output += head.output[unit] * units[unit];
        }

        // Lopsided positions seldom decide a search.
        const float wanted = static_cast<float>(sample.score) / (per_disc * output_unit);
        const float error =
            std::clamp(wanted - output, -largest_error, largest_error) / (1 + output * output / 25);

        RealHead& gradient = m_gradients[phase_of(empties)];
        Lanes slope{};
        for (int unit = 0; unit < hidden_count; ++unit) {
            const float passed = head.output[unit] * static_cast<float>(units[unit] > 0);
            add_scaled(slope, head.hidden[unit], passed);
            add_scaled(gradient.hidden[unit], active, passed * error);
            gradient.hidden_bias[unit] += passed * error;
            gradient.output[unit] += units[unit] * error;
        }
        for (int lane = 0; lane < lane_count; ++lane) {
            slope[lane] = head.direct[lane] + slope[lane] * static_cast<float>(sums[lane] > 0);
        }
        add_scaled(gradient.direct, sums, error);
        add_scaled(gradient.bias[empties & 1], slope, error);
        gradient.output_bias[0] += error;

        for (const std::uint32_t row : rows) {
            const float step = rate * m_paces[row].rate * error;
            const float kept = 1 - rate * m_paces[row].decay;
            Lanes& weights = m_model.rows[row].lanes;
            for (int lane = 0; lane < lane_count; ++lane) {
                weights[lane] = std::min(
                    std::max(kept * weights[lane] + step * slope[lane], -largest_row_weight),
                    largest_row_weight);
            }
        }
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
