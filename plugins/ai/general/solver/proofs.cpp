#include "general/solver/proofs.hpp"

#include "general/crew.hpp"
#include "general/solver/solver.hpp"

#include <cmath>

namespace kansosen::general {
namespace {

// A game played out at random, to see how far off the end is.
struct Trial {
    std::vector<Move> line;
    // By ply: at least how many times harder the root is to solve than the position there.
    std::vector<double> ease{1};
};

// The longest of a few, since a random game may end by a blunder. None if one is plainly too long.
std::optional<Trial> longest_trial(const Task& task, Meter& meter, double most_ease) {
    constexpr int trials = 6;
    // Solving costs at least the product of the choices on the way, to this power.
    constexpr double growth = 0.15;
    Walker walker(task.root.game(), meter);
    Random random(1);
    MoveBuffer moves;
    Trial longest;
    for (int count = 0; count < trials; ++count) {
        Trial trial;
        for (Position position = task.root; !position.is_over();) {
            walker.list(position, trial.line.size(), moves);
            trial.line.push_back(moves[random.below(moves.size())]);
            trial.ease.push_back(trial.ease.back() *
                                 std::pow(static_cast<double>(moves.size()), growth));
            if (trial.ease.back() > most_ease || meter.is_interrupted()) {
                return std::nullopt;
            }
            walker.play(position, position, trial.line.back());
        }
        if (trial.ease.back() >= longest.ease.back()) {
            longest = std::move(trial);
        }
    }
    return longest;
}

// Solves the trial's positions from its end backwards, and gives up once one costs too much for
// its distance from the root. The work is not lost, since it stays in the table.
bool is_within_reach(Solver& solver, const Trial& trial, Meter& meter, double nodes) {
    for (std::size_t ply = trial.line.size(); ply-- > 1;) {
        Meter rung = meter.at_most(static_cast<std::uint64_t>(nodes / trial.ease[ply] / 2));
        solver.charge_to(rung);
        bool is_solved = true;
        try {
            const auto line = std::span(trial.line).first(ply);
            // A random game is lopsided and its result easy, so the margin is tested too.
            if (const Score bound = solver.test(line, 1); !ai::is_outright(bound)) {
                solver.test(line, bound > 0 ? bound + 1 : bound);
            }
        } catch (const OutOfBudget&) {
            is_solved = false;
        }
        meter.add(rung);
        solver.charge_to(meter);
        if (!is_solved) {
            return false;
        }
    }
    return true;
}

// What is known of a move's Score.
struct Bounds {
    std::vector<Move> line;
    Score lowest = -ai::infinity;
    Score highest = ai::infinity;

    [[nodiscard]] bool is_exact() const { return lowest >= highest; }
    [[nodiscard]] bool has_verdict() const { return lowest > 0 || highest < 0 || is_exact(); }

    void test(Solver& solver, Score target) {
        if (lowest < target && target <= highest) {
            const Score bound = solver.test(line, target);
            (bound >= target ? lowest : highest) = bound;
        }
    }

    void find_verdict(Solver& solver) {
        test(solver, 1);
        test(solver, 0);
    }

    void find_score(Solver& solver) {
        find_verdict(solver);
        while (!is_exact()) {
            test(solver, lowest > 0 ? lowest + 1 : highest);
        }
    }
};

// Results come first, since they matter most if the budget runs out.
void prove_every_move(Solver& solver, std::vector<Bounds>& moves) {
    for (Bounds& move : moves) {
        move.find_verdict(solver);
    }
    for (Bounds& move : moves) {
        move.find_score(solver);
    }
    for (Bounds& move : moves) {
        solver.extend(move.line, move.lowest);
    }
}

void prove_best_move(Solver& solver, std::vector<Bounds>& moves) {
    const auto reaches = [&](Score target) {
        return std::ranges::find_if(moves, [&](Bounds& move) {
            move.test(solver, target);
            return move.lowest >= target;
        });
    };
    auto best = reaches(1);
    best = best != moves.end() ? best : reaches(0);
    for (auto better = best != moves.end() ? best : moves.begin(); better != moves.end();
         better = reaches(best->lowest + 1)) {
        best = better;
        best->find_score(solver);
    }
    solver.extend(best->line, best->lowest);
}

Proofs proofs_from(const Task& task, std::vector<Bounds> moves) {
    std::stable_sort(moves.begin(), moves.end(),
                     [](const Bounds& one, const Bounds& two) { return one.lowest > two.lowest; });
    Proofs proofs;
    for (const Bounds& move : moves) {
        if (move.is_exact()) {
            proofs.values.push_back(exact_value(task.root, move.lowest, move.line));
        } else if (move.has_verdict()) {
            const Score bound = move.lowest > 0 ? move.lowest : move.highest;
            proofs.values.push_back(bounded_value(task.root, bound, move.line));
        }
    }
    const Score best = moves.front().lowest;
    const auto is_no_better = [&](const Bounds& move) { return move.highest <= best; };
    proofs.is_complete = task.values_every_move
                             ? proofs.values.size() == moves.size()
                             : best > 0 || std::ranges::all_of(moves, is_no_better);
    return proofs;
}

} // namespace

Proofs prove_endgame(const Task& task, Table& table, Meter& meter, std::uint64_t expected_nodes) {
    constexpr double least_rung = 100; // Nodes. With fewer, even a last move cannot be tried.
    const auto nodes = static_cast<double>(expected_nodes);
    const bool insists = expected_nodes == UINT64_MAX;
    const std::optional<Trial> trial =
        longest_trial(task, meter, insists ? INFINITY : nodes / least_rung);
    if (!trial) {
        return {};
    }
    table.begin(expected_nodes);
    if (Solver scout(task, table, meter, trial->line.size());
        !insists && !is_within_reach(scout, *trial, meter, nodes)) {
        return {};
    }
    Proofs proofs;
    work_together(task.threads, meter, [&](std::size_t index, Meter& own) {
        Solver solver(task, table, own, trial->line.size(), index);
        std::vector<Bounds> moves;
        moves.reserve(task.moves.size());
        for (const Move move : task.moves) {
            moves.push_back({{move}});
        }
        if (task.values_every_move && index % 2 == 1) {
            std::ranges::reverse(moves);
        }
        try {
            (task.values_every_move ? prove_every_move : prove_best_move)(solver, moves);
        } catch (const OutOfBudget&) {
            // The bounds that were found still hold.
        }
        if (index == 0) {
            proofs = proofs_from(task, std::move(moves));
        }
    });
    return proofs;
}

} // namespace kansosen::general
