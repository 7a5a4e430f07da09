#include "general/sampling/sampling.hpp"

#include "general/crew.hpp"
#include "general/sampling/tree.hpp"

#include <cmath>
#include <map>

namespace kansosen::general {
namespace {

// 22 MB for all threads together, of which only the part in use is touched.
constexpr std::size_t most_nodes = 700'000;

// What one or more trees say about a move.
struct Tally {
    double visits = 0;
    double weighted_estimate = 0;
    double weight = 0;
    ks_verdict verdict = KS_UNDECIDED;
    std::vector<Move> line;

    void add(const Tally& other) {
        visits += other.visits;
        weighted_estimate += other.weighted_estimate;
        weight += other.weight;
        if (verdict == KS_UNDECIDED && other.verdict != KS_UNDECIDED) {
            verdict = other.verdict;
            line = other.line;
        }
    }
};

std::vector<Tally> tallies_of(const Tree& tree) {
    std::vector<Tally> tallies;
    for (const Tree::Node& node : tree.moves()) {
        const double weight = node.visits + 1;
        tallies.push_back({node.visits, weight * Tree::estimate(node), weight, node.verdict,
                           tree.line_from(node)});
    }
    return tallies;
}

MoveValue value_from(const Position& root, const Tally& tally) {
    MoveValue value{.move = tally.line.front(), .unit = KS_UNIT_PROBABILITY, .line = tally.line};
    value.depth = static_cast<std::uint32_t>(tally.line.size());
    value.verdict = tally.verdict;
    if (tally.verdict == KS_UNDECIDED) {
        value.expected = with_doubt(tally.weighted_estimate / tally.weight);
    } else {
        const bool is_drawn = tally.verdict == KS_DRAW;
        value.expected = is_drawn ? 0.5 : static_cast<double>(tally.verdict == KS_WIN);
        value.outright = !is_drawn && !root.has_scores(); // Where every win is outright.
        value.proof = value.outright ? KS_PROOF_MARGIN : KS_PROOF_OUTCOME;
    }
    value.value = value.expected;
    return value;
}

// A good average from few playouts may be luck. Of lost moves, the best took longest to refute.
double promise_of(const MoveValue& value, const Tally& tally) {
    if (value.verdict == KS_WIN || value.verdict == KS_LOSS) {
        return value.verdict == KS_WIN ? 1e9 : -1e9 + tally.visits;
    }
    const double doubt = value.verdict == KS_DRAW ? 0 : 0.6 / std::sqrt(tally.visits + 1);
    return value.expected - doubt;
}

Values ranked_values(const Task& task, const std::vector<Tally>& tallies) {
    std::multimap<double, MoveValue, std::greater<>> by_promise;
    for (const Tally& tally : tallies) {
        const MoveValue value = value_from(task.root, tally);
        by_promise.emplace(promise_of(value, tally), value);
    }
    Values values;
    for (auto& [promise, value] : by_promise) {
        values.push_back(std::move(value));
    }
    return values;
}

} // namespace

Values sample(const Task& task, Meter& meter) {
    std::vector<std::vector<Tally>> found(task.threads);
    work_together(task.threads, meter, [&](std::size_t index, Meter& own) {
        Tree tree(task, task.seed + index, most_nodes / task.threads, own);
        std::uint64_t next_report = 500'000;
        while (!tree.is_settled() && !own.is_spent()) {
            tree.explore();
            if (index == 0 && own.nodes() >= next_report && task.on_progress) {
                task.on_progress(ranked_values(task, tallies_of(tree)), own.nodes());
                next_report += next_report / 2;
            }
        }
        found[index] = tallies_of(tree);
    });
    for (std::size_t thread = 1; thread < found.size(); ++thread) {
        for (std::size_t index = 0; index < found[0].size(); ++index) {
            found[0][index].add(found[thread][index]);
        }
    }
    return ranked_values(task, found[0]);
}

} // namespace kansosen::general
