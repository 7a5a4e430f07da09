// How long a player waits for a game's first puzzle, and how long each further one takes to find.
// Arguments: the games' ids, or none for every installed game.
#include "core/learn/puzzle_stream.hpp"
#include "core/base/identity.hpp"
#include "core/learn/puzzle_progress.hpp"
#include "core/workspace/workspace.hpp"

#include <fmt/core.h>

#include <chrono>

namespace kansosen {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int streams = 5;
constexpr int puzzles_in_a_stream = 3;

struct Waits {
    std::vector<double> first;
    std::vector<double> next;
    double slowest_take = 0;
    std::array<int, hardest_puzzle> difficulties{};
};

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// Nobody takes any time to solve these, so each wait is a whole search.
void time_stream(const Workspace& workspace, const Game& game, std::uint64_t seed, Waits& waits) {
    EventQueue events;
    SearchService searches(make_thread_runner(), events.dispatcher(), workspace.notify());
    bool has_news = false;
    PuzzleStream stream(
        {game, workspace.choices(), searches}, seed, [] { return PuzzleStanding().rating.value; },
        [&] { has_news = true; });
    for (int index = 0; index < puzzles_in_a_stream; ++index) {
        auto start = Clock::now();
        stream.prepare();
        events.run_until([&] { return std::exchange(has_news, false); });
        (index == 0 ? waits.first : waits.next).push_back(milliseconds_since(start));
        start = Clock::now();
        if (const std::optional<WinPuzzle> puzzle = stream.take()) {
            waits.slowest_take = std::max(waits.slowest_take, milliseconds_since(start));
            ++waits.difficulties.at(static_cast<std::size_t>(puzzle->difficulty - 1));
        }
    }
}

std::string median_and_most(std::vector<double> times) {
    std::ranges::sort(times);
    return fmt::format("{:.0f} / {:.0f}", times[times.size() / 2], times.back());
}

void time_game(const Workspace& workspace, const Game& game) {
    Waits waits;
    for (int seed = 1; seed <= streams; ++seed) {
        time_stream(workspace, game, static_cast<std::uint64_t>(seed), waits);
    }
    fmt::print("{:<20}{:>14}{:>14}{:>9.2f} ", game.id(), median_and_most(waits.first),
               median_and_most(waits.next), waits.slowest_take);
    for (const int count : waits.difficulties) {
        fmt::print("{:>3}", count);
    }
    fmt::print("\n");
}

void time_games(const std::vector<std::string>& ids) {
    const Path folder = std::filesystem::temp_directory_path() / new_uuid();
    {
        const Workspace workspace(folder,
                                  [](const std::string& message) { fmt::print("{}\n", message); });
        fmt::print("{:<20}{:>14}{:>14}{:>9}   By difficulty\n", "ms, median / most", "First",
                   "Further", "Ready");
        for (const Game& game : workspace.plugins().games()) {
            if (ids.empty() || std::ranges::count(ids, game.id()) != 0) {
                time_game(workspace, game);
            }
        }
    }
    std::filesystem::remove_all(folder);
}

} // namespace
} // namespace kansosen

int main(int count, char** arguments) try {
    kansosen::time_games({arguments + 1, arguments + count});
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
