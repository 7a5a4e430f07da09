// How long a player waits for a new weighted tic-tac-toe board, through the real plugin.
#include "core/loading/library_loader.hpp"
#include "core/plugins/registry.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace {

constexpr std::uint64_t boards = 5000;

void measure(const kansosen::Game& game, const std::string& kind) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    for (std::uint64_t seed = 0; seed < boards; ++seed) {
        const auto start = Clock::now();
        const kansosen::Position board = game.set_up({{"puzzle", kind}}, seed);
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    fmt::print("{:<8}{:>8}{:>10.3f}{:>10.3f}{:>10.3f}\n", kind, boards,
               std::accumulate(times.begin(), times.end(), 0.0) / boards, times[boards * 99 / 100],
               times.back());
}

} // namespace

int main() try {
    kansosen::Registry plugins =
        kansosen::load_trusted_folders({kansosen::bundled_plugin_folder()});
    const kansosen::Game game = plugins.game("weighted-tictactoe");
    fmt::print("{:<8}{:>8}{:>10}{:>10}{:>10}\n", "puzzle", "boards", "mean ms", "99% ms",
               "worst ms");
    for (const char* kind : {"easy", "normal", "hard"}) {
        measure(game, kind);
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
