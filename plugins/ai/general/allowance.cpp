#include "general/allowance.hpp"

#include "general/sampling/playouts.hpp"

#include <thread>

namespace kansosen::general {
namespace {

constexpr std::uint32_t most_threads = 16;

std::uint64_t nodes_for(const Style& style, const Knowledge& knowledge) {
    if (knowledge.method == Method::sampling) {
        const double in_a_playout =
            knowledge.length * (2 + Playouts::nodes_for_choosing + knowledge.branching / 8);
        return style.playouts * static_cast<std::uint64_t>(in_a_playout);
    }
    // A level that weighs every move needs more nodes where there are more moves.
    const double width = style.doubt > 0 ? std::clamp(knowledge.branching / 8, 1.0, 4.0) : 1;
    return static_cast<std::uint64_t>(static_cast<double>(style.nodes) * width);
}

} // namespace

bool plays_by_level(const Request& request) {
    return request.level != 0 && !request.exact && !request.has_limit();
}

Style style_for(const Request& request) {
    return plays_by_level(request) ? general_levels.at(request.level - 1).style : Style();
}

ai::Budget budget_for(const Request& request, const Knowledge& knowledge) {
    const bool looks_ahead = knowledge.method == Method::lookahead;
    if (plays_by_level(request)) {
        return {.nodes = ai::is_forced(request) ? 1 : nodes_for(style_for(request), knowledge),
                .time_ms = general_levels.at(request.level - 1).time_cap_ms};
    }
    const ai::Budget wished{looks_ahead ? request.depth : 0, request.nodes, request.time_ms};
    const bool has_limit = wished.depth != 0 || wished.nodes != 0 || wished.time_ms != 0;
    return has_limit || request.exact ? wished : analysis_budget;
}

// Threads do not repeat, so a level below the top and a given amount of work get only one unasked.
std::size_t threads_for(const Request& request) {
    if (plays_by_level(request) && request.level < general_levels.size()) {
        return 1;
    }
    if (request.threads == 0 && request.nodes == 0 && request.depth == 0) {
        return std::clamp(std::thread::hardware_concurrency(), 1U, most_threads / 2);
    }
    return std::clamp(request.threads, 1U, most_threads);
}

} // namespace kansosen::general
