// Moves are taken to be tried in a random order, each drawn with a chance that grows exponentially
// with its promise. The nodes that this is expected to cost have a gradient, which AdaGrad follows.
#include "trainer/move_fitting.hpp"

#include <kansosen/sdk/random.hpp>

#include <cmath>
#include <numeric>

namespace kansosen::othello {
namespace {

constexpr int move_epochs = 3;
constexpr float move_rate = 0.3F;
constexpr float weight_scale = 16;
// A reward for an open mind, without which a move that starts unlikely is never learnt about.
constexpr float doubt = 0.1F;

// Each shape's mirror image gives its squares in these orders.
constexpr std::array<std::array<unsigned, 8>, 2> mirror_orders{
    {{7, 6, 5, 4, 3, 2, 1, 0}, {0, 3, 6, 1, 4, 7, 2, 5}}};

std::vector<std::uint32_t> move_mirror_rows() {
    std::vector<std::uint32_t> rows(MoveWeights::row_count);
    std::iota(rows.begin(), rows.end(), 0);
    for (std::uint32_t row = 0; row < MoveWeights::first_reply_row; ++row) {
        std::uint32_t image = row & ~0xFFFFU;
        for (unsigned place = 0; place < 8; ++place) {
            image |= ((row >> place) & 0x0101U) << mirror_orders[row >> 16U][place];
        }
        rows[row] = std::min(row, image);
    }
    return rows;
}

// How the expected cost changes with each move's promise. `odds` are the promises' exponentials.
std::vector<float> cost_slopes(const ProofNode& node, const std::vector<float>& odds) {
    float passing = 0;
    float passing_cost = 0;
    float log_odds = 0;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        const float weight = node.moves[i].passes ? odds[i] : 0;
        passing += weight;
        passing_cost += weight * node.moves[i].nodes;
        log_odds += weight * std::log(odds[i]);
    }
    passing_cost /= passing;
    log_odds /= passing;

    std::vector<float> slopes(odds.size());
    float wasted = 0;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        if (!node.moves[i].passes) {
            const float is_tried = odds[i] / (odds[i] + passing);
            slopes[i] = node.moves[i].nodes * is_tried * (1 - is_tried + doubt);
            wasted += slopes[i];
        }
    }
    for (std::size_t i = 0; i < odds.size(); ++i) {
        if (node.moves[i].passes) {
            slopes[i] = odds[i] / passing *
                        (node.moves[i].nodes - passing_cost - wasted +
                         doubt * passing_cost * (std::log(odds[i]) - log_odds));
        }
    }
    return slopes;
}

class MoveFitter {
public:
    MoveFitter() {
        const auto plain = std::make_unique<MoveWeights>();
        for (const std::int8_t weight : plain->rows) {
            m_rows.push_back({static_cast<float>(weight) / weight_scale});
        }
    }

    // `usual` is the mean cost of such a node.
    void learn(const ProofNode& node, float usual, float rate) {
        std::vector<std::uint32_t> rows;
        std::vector<float> odds;
        rows.reserve(node.moves.size() * MoveWeights::feature_count);
        for (const TriedMove& move : node.moves) {
            const Board after = node.board.after(move.square);
            float promise = 0;
            MoveWeights::for_each_row(move.square, after, after.moves(), [&](std::size_t row) {
                promise += m_rows[rows.emplace_back(m_mirrors[row])].weight;
            });
            odds.push_back(std::exp(std::clamp(promise, -30.0F, 30.0F)));
        }
        const std::vector<float> slopes = cost_slopes(node, odds);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const float slope =
                std::clamp(slopes[i / MoveWeights::feature_count] / usual, -2.0F, 2.0F);
            RealWeight& row = m_rows[rows[i]];
            row.squared_slopes += slope * slope;
            row.weight = std::clamp(row.weight - rate * slope / std::sqrt(row.squared_slopes),
                                    -127 / weight_scale, 127 / weight_scale);
        }
    }

    [[nodiscard]] MoveWeights rounded() const {
        MoveWeights weights;
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            weights.rows[row] =
                static_cast<std::int8_t>(std::lround(m_rows[m_mirrors[row]].weight * weight_scale));
        }
        return weights;
    }

private:
    struct RealWeight {
        float weight;
        float squared_slopes = 3;
    };

    std::vector<std::uint32_t> m_mirrors = move_mirror_rows();
    std::vector<RealWeight> m_rows;
};

double proof_size(const MoveWeights& weights, const ProofNode& node) {
    std::vector<TriedMove> moves = node.moves;
    std::ranges::stable_sort(moves, std::greater(), [&](const TriedMove& move) {
        const Board after = node.board.after(move.square);
        return weights.promise_of(move.square, after, after.moves());
    });
    double size = 0;
    for (const TriedMove& move : moves) {
        size += move.nodes;
        if (move.passes) {
            break;
        }
    }
    return size;
}

} // namespace

MoveWeights fit_move_weights(std::vector<ProofNode>& nodes) {
    MoveFitter fitter;
    const MoveWeights plain = fitter.rounded();
    std::array<double, square_count> sizes{};
    std::array<double, square_count> counts{};
    for (const ProofNode& node : nodes) {
        sizes[empties_of(node.board)] += proof_size(plain, node);
        ++counts[empties_of(node.board)];
    }
    Random random(1);
    const double total = static_cast<double>(nodes.size()) * move_epochs;
    double done = 0;
    for (int epoch = 0; epoch < move_epochs; ++epoch) {
        random.shuffle(nodes);
        for (const ProofNode& node : nodes) {
            const int empties = empties_of(node.board);
            fitter.learn(node, static_cast<float>(sizes[empties] / counts[empties]),
                         move_rate * static_cast<float>(1 - done++ / total));
        }
    }
    return fitter.rounded();
}

double mean_proof_size(const MoveWeights& weights, const std::vector<ProofNode>& nodes) {
    double total = 0;
    for (const ProofNode& node : nodes) {
        total += proof_size(weights, node);
    }
    return total / static_cast<double>(std::max<std::size_t>(nodes.size(), 1));
}

} // namespace kansosen::othello
