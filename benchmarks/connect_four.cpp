// How fast the Connect Four engine solves without its opening table, and values whole games with
// it. With --positions it prints the positions instead, as columns from 1, for timing another
// solver.
#include "core/arena/contestant.hpp"
#include "core/base/identity.hpp"
#include "solver/solver.hpp"

#include <fmt/core.h>

#include <ctime>

namespace kansosen {
namespace {

using connect_four::Board;
using connect_four::Holes;

struct Problem {
    Board board;
    std::string digits;
};

double cpu_seconds_since(std::clock_t start) {
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Twelve random plies, none of which lets the other side win at once.
std::vector<Problem> problems() {
    Random random(12);
    std::vector<Problem> found;
    for (Problem next; found.size() < 100;) {
        const int column = random.pick(connect_four::centre_first);
        const Holes safe = next.board.safe_moves();
        if (next.board.played == 12) {
            found.push_back(std::exchange(next, {}));
        } else if (safe == 0) {
            next = {};
        } else if (const Holes move = safe & next.board.landing(column); move != 0) {
            next.board = next.board.after(move);
            next.digits += std::to_string(column + 1);
        }
    }
    return found;
}

void time_solving(const char* what, connect_four::Score least_exact) {
    const std::clock_t start = std::clock();
    connect_four::Solver solver(32U << 20U);
    for (const Problem& problem : problems()) {
        for (Holes moves = problem.board.landings(); moves != 0; moves &= moves - 1) {
            solver.solve(problem.board.after(connect_four::lowest(moves)), least_exact);
        }
    }
    fmt::print("{} of every move in 100 twelve-ply positions: {:.2f} s, {} nodes\n", what,
               cpu_seconds_since(start), solver.nodes());
}

// As a review asks: on one instance, and the last position first.
double time_valuing(const Strategy& analyst, const Game& game, const LineOfPlay& line) {
    const std::clock_t start = std::clock();
    Searcher searcher(analyst);
    for (std::size_t ply = line.length(); ply-- > 0;) {
        searcher.search(game, line.at(ply),
                        {.goal = KS_GOAL_VALUE_MOVES, .depth = analyst.review_work().depth});
    }
    return cpu_seconds_since(start);
}

void time_games(const Path& folder) {
    Workspace workspace(folder, [](const std::string& message) { throw Error(message); });
    const Game game = workspace.plugins().game("connect-four");
    const Strategy analyst = workspace.plugins().strategy("connect-four-engine");
    Random random(1);
    for (const int level : {1, 3, 5, 7, 10}) {
        Contestant player(workspace, game,
                          AiSpec::parse(fmt::format("connect-four-engine:level={}", level)));
        fmt::print("Seconds to value every move of a game at level {:>2}:", level);
        for (int round = 0; round < 8; ++round) {
            LineOfPlay line(game, game.standard_start().value());
            play_out(line, {&player, &player}, random);
            fmt::print(" {:.2f}", time_valuing(analyst, game, line));
        }
        fmt::print("\n");
    }
}

} // namespace
} // namespace kansosen

int main(int argc, char** argv) try {
    if (argc == 2 && std::string_view(argv[1]) == "--positions") {
        for (const auto& problem : kansosen::problems()) {
            fmt::print("{}\n", problem.digits);
        }
        return 0;
    }
    kansosen::time_solving("The result", kansosen::connect_four::only_who_wins);
    kansosen::time_solving("The result and length", 1);
    const auto folder = std::filesystem::temp_directory_path() / kansosen::new_uuid();
    kansosen::time_games(folder);
    std::filesystem::remove_all(folder);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
