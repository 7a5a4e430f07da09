// The time from a request to stop until a search returns, for every AI that thinks, in every game.
#include "core/loading/library_loader.hpp"
#include "core/plugins/registry.hpp"
#include "core/plugins/searcher.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>

namespace {

using namespace kansosen;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int searches = 40;

Position early_position(const Game& game, Random& random) {
    Position position = game.set_up({}, random.next());
    for (std::size_t plies = random.below(20); plies > 0; --plies) {
        const Position next = position.after(random.pick(position.legal_moves()));
        if (!next.is_over()) {
            position = next;
        }
    }
    return position;
}

// Sorted. Searches that ended before the request are left out.
std::vector<double> stop_times(const Strategy& strategy, const Game& game) {
    Random random(1);
    std::vector<double> times;
    for (int index = 0; index < searches; ++index) {
        Searcher searcher(strategy);
        const Position position = early_position(game, random);
        const Request request{.goal = KS_GOAL_VALUE_MOVES,
                              .exact = strategy.solves() && index % 2 == 0,
                              .time_ms = 10'000,
                              .seed = random.next()};
        // Most come early, while tables grow, and a few late, when there is most to free.
        const std::int64_t latest = index % 10 == 0 ? 1'000'000 : 100'000;
        const auto asked = Clock::now() + std::chrono::microseconds(random.between(0, latest));
        searcher.search(game, position, request,
                        {.should_stop = [&] { return Clock::now() >= asked; }});
        if (const Milliseconds taken = Clock::now() - asked; taken.count() >= 0) {
            times.push_back(taken.count());
        }
    }
    std::ranges::sort(times);
    return times;
}

void print_stop_times() {
    Registry registry = load_trusted_folders({bundled_plugin_folder()});
    fmt::print("{:<16}{:<20}{:>8}{:>12}{:>12}\n", "AI", "Game", "Stops", "Median ms", "Worst ms");
    for (const Game& game : registry.games()) {
        for (const Strategy& strategy : registry.analysts_for(game)) {
            if (strategy.is_external()) {
                continue;
            }
            if (const std::vector<double> times = stop_times(strategy, game); !times.empty()) {
                fmt::print("{:<16}{:<20}{:>8}{:>12.2f}{:>12.2f}\n", strategy.id(), game.id(),
                           times.size(), times[times.size() / 2], times.back());
            }
        }
    }
}

} // namespace

int main() {
    try {
        print_stop_times();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
