// How long the review of a whole Othello game takes on one core, and how soon a hint's values come.
#include "core/arena/contestant.hpp"
#include "core/base/identity.hpp"
#include "core/review/live_review.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

namespace kansosen {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void time_review(Workspace& workspace, const LineOfPlay& line) {
    EventQueue events;
    SearchService searches(make_thread_runner(), events.dispatcher(), workspace.notify());
    const Match match(line, {}, {});
    const std::clock_t cpu_start = std::clock();
    auto start = Clock::now();
    LiveReview live(match, workspace, searches, [] {});
    live.set_running(true);
    events.run_until([&] { return !live.is_working(); });
    const double wall = milliseconds_since(start);
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;

    std::size_t ply = line.length();
    while (ply > 0 && live.review().chances(ply - 1).value().is_proved) {
        --ply;
    }
    start = Clock::now();
    const LiveReview reopened(match, workspace, searches, [] {});
    fmt::print("{:>6}{:>9.0f}{:>9.0f}{:>13}{:>11.1f}", line.length(), wall, cpu,
               std::ranges::count(line.at(ply).text(), '-'), milliseconds_since(start));
}

void time_hint(const Workspace& workspace, const Game& game, const Position& position) {
    const auto start = Clock::now();
    std::uint32_t depth = 0;
    double first = 0;
    Searcher(workspace.choices().analyst_for(game))
        .search(game, position, {.goal = KS_GOAL_VALUE_MOVES},
                {.should_stop = [&] { return milliseconds_since(start) > 100; },
                 .on_report =
                     [&](const Report& report) {
                         first = first == 0 ? milliseconds_since(start) : first;
                         depth = report.values.front().depth;
                     }});
    fmt::print("{:>15.1f}{:>17}\n", first, depth);
}

void measure(const Path& folder) {
    Workspace workspace(folder, [](const std::string& message) { throw Error(message); });
    const Game game = workspace.plugins().game("othello");
    const auto start = Clock::now();
    Searcher(workspace.choices().analyst_for(game))
        .search(game, game.standard_start().value(), {.depth = 1});
    fmt::print("The engine's first answer, weights and all: {:.1f} ms\n",
               milliseconds_since(start));

    fmt::print(
        " moves  wall ms   CPU ms  proved from  reopen ms  first hint ms  depth at 100 ms\n");
    Contestant player(workspace, game, AiSpec::parse("othello-engine:level=6"));
    Random random(1);
    for (int round = 0; round < 8; ++round) {
        LineOfPlay line(game, game.standard_start().value());
        play_out(line, {&player, &player}, random);
        time_review(workspace, line);
        time_hint(workspace, game, line.at(std::min<std::size_t>(24, line.length() - 1)));
    }
}

} // namespace
} // namespace kansosen

int main() try {
    const auto folder = std::filesystem::temp_directory_path() / kansosen::new_uuid();
    kansosen::measure(folder);
    std::filesystem::remove_all(folder);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
