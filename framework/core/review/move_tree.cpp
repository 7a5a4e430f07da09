#include "core/review/move_tree.hpp"

namespace kansosen {
namespace {

using LineId = std::optional<std::size_t>;
using LineGroup = std::vector<LineId>; // Lines that are alike so far. The first leads the others.

LineGroup all_lines(const Variations& variations) {
    LineGroup lines{std::nullopt};
    for (std::size_t index = 0; index < variations.lines().size(); ++index) {
        lines.emplace_back(index);
    }
    return lines;
}

// By their moves at that ply, in order. Lines that have ended are left out.
std::vector<LineGroup> part_ways(const Variations& variations, const LineGroup& lines,
                                 std::size_t ply) {
    const auto move_of = [&](LineId id) { return line_of(variations, id).moves()[ply].move; };
    std::vector<LineGroup> groups;
    for (const LineId id : lines) {
        if (ply >= line_of(variations, id).length()) {
            continue;
        }
        const auto alike = std::ranges::find_if(
            groups, [&](const LineGroup& group) { return move_of(group.front()) == move_of(id); });
        (alike != groups.end() ? *alike : groups.emplace_back()).push_back(id);
    }
    return groups;
}

struct TreeBranch {
    LineGroup lines;
    TreeRun run; // With the moves that it has so far.
};

// Ends the branch's run at its next fork, and answers what follows it, in order.
std::vector<TreeBranch> extend_to_fork(const Variations& variations, TreeBranch& branch) {
    TreeRun& run = branch.run;
    std::vector<TreeBranch> next;
    while (next.empty()) {
        const std::size_t ply = run.end_ply;
        std::vector<LineGroup> groups = part_ways(variations, branch.lines, ply);
        if (groups.empty()) {
            break;
        }
        // What is tried after the game's last move is a variation too.
        const bool goes_on = groups.front().front() == run.variation;
        for (std::size_t at = goes_on ? 1 : 0; at < groups.size(); ++at) {
            next.push_back({groups[at], {groups[at].front(), ply, ply, run.depth + 1, true}});
        }
        if (goes_on) {
            branch.lines = std::move(groups.front());
            ++run.end_ply;
        }
        if (goes_on && !next.empty()) {
            next.push_back({branch.lines, {run.variation, ply + 1, ply + 1, run.depth}});
        }
    }
    return next;
}

} // namespace

const LineOfPlay& line_of(const Variations& variations, std::optional<std::size_t> variation) {
    return variation ? variations.lines().at(*variation) : variations.game();
}

std::vector<TreeRun> tree_runs(const Variations& variations) {
    std::vector<TreeRun> runs;
    std::vector<TreeBranch> waiting{{all_lines(variations), {}}};
    while (!waiting.empty()) {
        TreeBranch branch = std::move(waiting.back());
        waiting.pop_back();
        const std::vector<TreeBranch> next = extend_to_fork(variations, branch);
        waiting.insert(waiting.end(), next.rbegin(), next.rend());
        if (branch.run.end_ply > branch.run.first_ply) {
            runs.push_back(branch.run);
        }
    }
    return runs;
}

std::vector<const LineOfPlay*> continuations(const Variations& variations,
                                             const LineOfPlay& start) {
    LineGroup lines = all_lines(variations);
    std::erase_if(lines, [&](LineId id) {
        return common_length(line_of(variations, id), start) < start.length();
    });
    std::vector<const LineOfPlay*> found;
    for (const LineGroup& group : part_ways(variations, lines, start.length())) {
        found.push_back(&line_of(variations, group.front()));
    }
    return found;
}

} // namespace kansosen
