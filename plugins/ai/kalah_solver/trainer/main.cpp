// Fits the network to the values of searches that use it, and prints weights.inc.
// docs/kalah-solver.md describes the method.
#include "../endgame.hpp"
#include "../estimator.hpp"

#include <cmath>
#include <iostream>
#include <memory>

namespace kansosen::kalah {
namespace {

constexpr int generations = 40;
constexpr std::size_t samples_per_generation = 150'000;
constexpr std::size_t generations_kept = 10;
constexpr std::size_t updates_per_generation = 3'000'000;

// Most positions that a search meets come after a bad move or two.
constexpr double share_of_random_moves = 0.3;

struct Sample {
    Pits pits;
    float margin = 0;
};

class Model {
public:
    explicit Model(Random& random) : m_rows(Network::row_count) {
        for (Row& row : m_rows) {
            std::ranges::generate(row,
                                  [&] { return static_cast<float>(random.fraction() - 0.5) / 4; });
        }
    }

    // One step down the Huber loss. Returns the error before it, in seeds.
    float learn(const Sample& sample, float rate) {
        const Inputs inputs(sample.pits);
        Row& output = m_rows[Inputs::row_count + inputs.stage];
        Row sums{};
        for (const int row : inputs.rows) {
            std::ranges::transform(sums, m_rows[row], sums.begin(), std::plus());
        }
        float error = -sample.margin;
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            sums[unit] = std::max(sums[unit], 0.0F);
        }
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            error += sums[unit] * output[unit];
        }
        const float step = rate * std::clamp(error, -2.0F, 2.0F);
        Row changes{};
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            const float change = step * output[unit];
            changes[unit] = sums[unit] > 0 ? change : 0;
            output[unit] -= step * sums[unit] / 4;
        }
        for (const int row : inputs.rows) {
            std::ranges::transform(m_rows[row], changes, m_rows[row].begin(), std::minus());
        }
        return error;
    }

    [[nodiscard]] std::unique_ptr<Network> rounded() const {
        auto network = std::make_unique<Network>();
        for (std::size_t index = 0; index < network->weights.size(); ++index) {
            const float weight = m_rows[index / Network::width][index % Network::width];
            // Within this limit no sum of the inputs' rows can overflow.
            network->weights[index] = static_cast<std::int16_t>(
                std::clamp(std::lround(weight * Network::weight_unit), -2047L, 2047L));
        }
        return network;
    }

private:
    using Row = std::array<float, Network::width>;
    std::vector<Row> m_rows;
};

std::vector<Sample> self_play(const Network& network, int plies, Random& random) {
    const ks_search_host never_stops{.should_stop = [](void*) { return 0; }};
    const SearchHost host(never_stops);
    Work work({}, host);
    std::vector<Sample> samples;
    while (samples.size() < samples_per_generation) {
        Estimator estimator(network, 1U << 13U, work);
        for (Pits pits = Pits::of({}); pits.seeds() > endgame_seeds;) {
            // Standing still for a ply makes the position itself the one that is searched.
            const Step stay{.next = pits, .moves_again = true};
            const int margin = estimator.margin_of(stay, plies + 1, estimator.guess(stay));
            samples.push_back({pits, static_cast<float>(margin) / per_seed});
            const auto pit = static_cast<int>(random.below(pit_count));
            const bool strays =
                random.fraction() < (pits.seeds() > 44 ? 0.8 : share_of_random_moves) &&
                Pits::count_at(pits.own, pit) > 0;
            pits = (strays ? step_from(pits, pit) : estimator.favourite(pits)).next;
        }
    }
    samples.resize(samples_per_generation);
    return samples;
}

std::unique_ptr<Network> train() {
    Random random(1);
    Model model(random);
    std::vector<std::vector<Sample>> recent;
    for (int generation = 0; generation < generations; ++generation) {
        const bool is_early = generation < generations / 2;
        recent.push_back(self_play(*model.rounded(), is_early ? 3 : 5, random));
        while (recent.size() > (is_early ? 2 : generations_kept)) {
            recent.erase(recent.begin());
        }
        const float rate = 0.003F * static_cast<float>(generations - generation) / generations;
        double errors = 0;
        for (std::size_t done = 0; done < updates_per_generation; done += samples_per_generation) {
            std::vector<Sample>& samples = recent[random.below(recent.size())];
            random.shuffle(samples);
            for (const Sample& sample : samples) {
                errors += std::abs(model.learn(sample, rate));
            }
        }
        std::cerr << "Generation " << generation + 1 << ": a mean error of "
                  << errors / updates_per_generation << " seeds\n";
    }
    return model.rounded();
}

} // namespace
} // namespace kansosen::kalah

int main() try {
    using kansosen::kalah::Network;
    const std::unique_ptr<Network> network = kansosen::kalah::train();
    std::cout << "// Made by `kalah-trainer`, as docs/kalah-solver.md describes.\n";
    for (std::size_t index = 0; index < network->weights.size(); ++index) {
        std::cout << network->weights[index] << ((index + 1) % Network::width == 0 ? ",\n" : ",");
    }
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
