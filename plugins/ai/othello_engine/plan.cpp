#include "plan.hpp"

namespace kansosen::othello {
namespace {

// For hints: a second or two.
constexpr std::uint64_t analysis_nodes = 20'000'000;
constexpr std::uint32_t analysis_time_ms = 3000;

std::vector<Reach> stages_to(int depth, int solve_from, int guess_from, int empties) {
    std::vector<Reach> stages = stages_for(empties);
    if (empties <= solve_from) {
        return stages;
    }
    if (empties <= guess_from) {
        std::erase_if(stages, [&](Reach reach) { return reach.depth > depth; });
        stages.push_back({empties, midgame_certainty});
        return stages;
    }
    stages = stages_to_depth(depth);
    // Whoever asks for a great depth wants it to be believed.
    if (depth > 12) {
        stages.back().certainty = midgame_certainty + 3;
    }
    return stages;
}

int spare_threads() {
    // More have not been measured, and would flatten a phone's battery.
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4);
}

// A review's: every move to a depth, and nodes to spare for the result near the end. Selective
// searches to the end miss one change of result in ten, and an exact test against zero costs little
// more than they do. A fresh table is paid for by the page, so it is no larger than needed.
Plan review_plan(const Request& request, int depth, int empties) {
    constexpr int solve_from = 18;
    constexpr int check_from = 24;
    const bool is_hard = empties > solve_from && empties <= check_from;
    // There the tests of the results do more for a second look than more depth would.
    return {.stages = stages_to(is_hard ? std::min(depth, 10) : depth, solve_from, 0, empties),
            .nodes = request.nodes,
            .time_ms = request.time_ms,
            .most_table_bytes = is_hard ? 8U << 20U : 2U << 20U,
            .checks_results = is_hard};
}

Plan limited_plan(const Request& request, int empties) {
    constexpr std::uint32_t deepest_review = 14;
    if (request.goal == KS_GOAL_VALUE_MOVES && !request.exact && request.nodes != 0 &&
        request.depth > 1 && request.depth <= deepest_review) {
        return review_plan(request, static_cast<int>(request.depth), empties);
    }
    Plan plan{.stages = stages_for(empties), .nodes = request.nodes, .time_ms = request.time_ms};
    if (request.exact) {
        plan.threads = request.nodes == 0 ? spare_threads() : 1;
    } else if (request.depth != 0) {
        // The end of the game comes within reach at about the cost of the depth itself.
        const int depth = static_cast<int>(std::min<std::uint32_t>(request.depth, square_count));
        plan.stages = stages_to(depth, std::min(2 * depth - 1, depth + 8),
                                std::min(2 * depth - 1, depth + 11), empties);
    }
    return plan;
}

Plan level_plan(const EngineLevel& level, int empties) {
    if (level.depth == 0) {
        return {stages_for(empties), level.nodes, level.time_cap_ms, spare_threads()};
    }
    return {.stages = stages_to(level.depth, level.solve_from, 0, empties),
            .time_ms = level.time_cap_ms,
            .most_table_bytes = 1U << 20U,
            // Whoever can count to the end plays what they counted.
            .taste = empties <= level.solve_from ? Taste() : level.taste};
}

} // namespace

Plan Plan::of(const Request& request, int empties, bool has_book) {
    if (request.level > engine_levels.size()) {
        throw InvalidInput("There is no level {1}", request.level);
    }
    Plan plan;
    if (request.exact || request.has_limit()) {
        plan = limited_plan(request, empties);
    } else if (request.level != 0) {
        plan = level_plan(engine_levels[request.level - 1], empties);
    } else {
        plan = {stages_for(empties), analysis_nodes, analysis_time_ms, spare_threads()};
    }
    if (request.level != 0 && !request.exact && empties > opening_empties) {
        plan.taste.whim = std::max(plan.taste.whim, opening_whim);
    }
    plan.uses_book =
        has_book && !request.exact && (request.level == 0 || request.level == engine_levels.size());
    if (request.threads != 0) {
        plan.threads = static_cast<int>(std::min<std::uint32_t>(request.threads, max_threads));
    }
    return plan;
}

} // namespace kansosen::othello
