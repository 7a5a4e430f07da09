// Fits the curve from an analyst's values to the results of games, for docs/chances.md.
#include "core/base/files.hpp"
#include "core/base/paths.hpp"
#include "core/loading/library_loader.hpp"
#include "core/plugins/searcher.hpp"
#include "core/record/game_file.hpp"

#include <fmt/core.h>
#include <kansosen/sdk/random.hpp>

#include <cmath>
#include <span>

namespace kansosen {
namespace {

constexpr int samples_per_game = 2;
constexpr std::size_t hold_out_every = 4;

// A position that the analyst could only estimate, from its mover's side.
struct Sample {
    double value = 0;
    double progress = 0;
    double result = 0;
    double stated = 0; // The chances that the analyst gave.
};

struct Samples {
    std::vector<Sample> fitted;
    std::vector<Sample> held_out;
    std::size_t games = 0;
};

// A logistic curve whose scale changes evenly from the start of a game to its end.
struct Curve {
    std::array<double, 2> scales{1, 1};

    double operator()(const Sample& sample) const {
        return 1 / (1 + std::exp(-sample.value / std::lerp(scales[0], scales[1], sample.progress)));
    }
};

template <class Forecast> double log_loss(const std::vector<Sample>& samples, Forecast forecast) {
    constexpr double least_doubt = 1e-9;
    double loss = 0;
    for (const Sample& sample : samples) {
        const double chances = std::clamp(forecast(sample), least_doubt, 1 - least_doubt);
        loss -= sample.result * std::log(chances) + (1 - sample.result) * std::log(1 - chances);
    }
    return loss / static_cast<double>(samples.size());
}

// Scales each end, or both, up or down for as long as that helps, by ever smaller factors.
Curve fit(const std::vector<Sample>& samples) {
    Curve best;
    for (const Sample& sample : samples) {
        best.scales.fill(std::max(best.scales[0], std::abs(sample.value)));
    }
    double least = log_loss(samples, best);
    for (double factor = 2; factor > 1.0005;) {
        const Curve before = best;
        for (const double start : {1 / factor, 1.0, factor}) {
            for (const double end : {1 / factor, 1.0, factor}) {
                const Curve tried{{before.scales[0] * start, before.scales[1] * end}};
                if (const double loss = log_loss(samples, tried); loss < least - 1e-9) {
                    least = loss;
                    best = tried;
                }
            }
        }
        factor = best.scales == before.scales ? std::sqrt(factor) : factor;
    }
    return best;
}

void sample_game(Searcher& searcher, const LineOfPlay& line, std::size_t dealt, Random& random,
                 std::vector<Sample>& samples) {
    const ks_strategy analyst = detail::read_sized(searcher.strategy().table());
    // At a given depth the best move's value is the same without the others', and much cheaper.
    const Request request{.goal =
                              analyst.review_depth != 0 ? KS_GOAL_BEST_MOVE : KS_GOAL_VALUE_MOVES,
                          .depth = analyst.review_depth,
                          .nodes = analyst.review_nodes,
                          .threads = 1};
    const Seat winner = line.current().outcome().winner;
    for (int count = 0; count < samples_per_game; ++count) {
        const Position& position = line.at(dealt + random.below(line.length() - dealt));
        const MoveValue best = searcher.search(line.game(), position, request).values.at(0);
        if (best.proof == KS_PROOF_ESTIMATE) {
            samples.push_back({.value = best.value,
                               .progress = position.progress().value_or(0.5),
                               .result = winner == nobody
                                             ? 0.5
                                             : static_cast<double>(winner == position.to_move()),
                               .stated = best.expected});
        }
    }
}

// The first `dealt` moves of each game were not the players' own.
Samples sample_files(const Game& game, const Strategy& analyst, std::size_t dealt,
                     std::span<char*> paths) {
    Searcher searcher(analyst);
    Random random(1);
    Samples samples;
    for (const char* name : paths) {
        const Path path = path_from_utf8(name);
        const GameFile file{to_utf8(path.filename()), read_file(path, max_game_file_bytes)};
        read_games(game, file, {}, [&](const GameInFile& found) {
            if (found.line && found.line->length() > dealt && found.line->current().is_over()) {
                const bool is_held_out = ++samples.games % hold_out_every == 0;
                sample_game(searcher, *found.line, dealt, random,
                            is_held_out ? samples.held_out : samples.fitted);
            }
        });
    }
    return samples;
}

// From the side that is ahead, as the curve is the same for both.
void print_calibration(const std::vector<Sample>& samples, const Curve& curve) {
    struct Band {
        int count = 0;
        double forecasts = 0;
        double results = 0;
    };
    std::array<Band, 5> bands{};
    for (const Sample& sample : samples) {
        const double chances = std::max(curve(sample), 1 - curve(sample));
        Band& band = bands.at(std::min<std::size_t>(static_cast<std::size_t>(10 * chances), 9) - 5);
        ++band.count;
        band.forecasts += chances;
        band.results += sample.value < 0 ? 1 - sample.result : sample.result;
    }
    fmt::print(" chances  positions  forecast  result\n");
    for (int from = 50; const Band& band : bands) {
        const double to_percent = 100.0 / std::max(band.count, 1);
        fmt::print("{:>3}-{:<3}%{:>11}{:>9.1f}%{:>7.1f}%\n", from, from + 10, band.count,
                   band.forecasts * to_percent, band.results * to_percent);
        from += 10;
    }
}

void measure(std::span<char*> arguments) {
    if (arguments.size() < 5) {
        throw Error("Usage: benchmark-chances GAME ANALYST DEALT_MOVES FILE...");
    }
    const Registry plugins = load_trusted_folders({bundled_plugin_folder()});
    const auto dealt = static_cast<std::size_t>(parse_integer(arguments[3], 0, KS_MAX_PLIES));
    const Samples samples = sample_files(plugins.game(arguments[1]), plugins.strategy(arguments[2]),
                                         dealt, arguments.subspan(4));

    if (samples.fitted.empty() || samples.held_out.empty()) {
        throw Error("Too few of the games have a position without a proof");
    }
    const Curve curve = fit(samples.fitted);
    fmt::print("{} games, {} positions fitted, {} held out\n", samples.games, samples.fitted.size(),
               samples.held_out.size());
    fmt::print("Scale: {:.2f} at the start, {:.2f} at the end\n", curve.scales[0], curve.scales[1]);
    fmt::print("Log loss, held out: {:.4f} fitted, {:.4f} as the analyst has it\n",
               log_loss(samples.held_out, curve),
               log_loss(samples.held_out, [](const Sample& each) { return each.stated; }));
    print_calibration(samples.held_out, curve);
}

} // namespace
} // namespace kansosen

int main(int count, char** arguments) try {
    kansosen::measure({arguments, static_cast<std::size_t>(count)});
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
