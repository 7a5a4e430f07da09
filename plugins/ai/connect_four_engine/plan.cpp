#include "plan.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::connect_four {
namespace {

// A deeper opinion would take too long between two chances to stop.
constexpr int deepest_opinion = 6;
// Enough for an opinion at the usual depth to be a small part of the work.
constexpr std::uint64_t ample_nodes = 20'000;

Plan for_level(const EngineLevel& level, std::uint64_t seed) {
    Plan plan{.style = level.style, .time_ms = level.time_cap_ms};
    Random random(mix(seed));
    for (int seen = 0; seen < level.style.depth; ++seen) {
        if (random.fraction() >= level.style.care) {
            plan.style.sight = plan.style.depth = seen;
            break;
        }
    }
    return plan;
}

} // namespace

Plan Plan::of(const Request& request) {
    if (request.level > engine_levels.size()) {
        throw InvalidInput("There is no level {1}", request.level);
    }
    if (request.level != 0 && !request.exact && !request.has_limit()) {
        return for_level(engine_levels.at(request.level - 1), request.seed);
    }
    Plan plan{.style = {}, .nodes = request.nodes, .time_ms = request.time_ms};
    if (request.depth != 0 && request.depth < hole_count && !request.exact) {
        plan.style.sight = static_cast<int>(request.depth);
        plan.style.depth = std::min(plan.style.sight, deepest_opinion);
    }
    if (plan.nodes != 0) {
        plan.style.depth = std::min(plan.style.depth, plan.nodes < ample_nodes ? 1 : Style{}.depth);
    }
    if (request.level != 0) {
        plan.style.whim = engine_levels.back().style.whim; // So that its games vary.
    }
    return plan;
}

} // namespace kansosen::connect_four
