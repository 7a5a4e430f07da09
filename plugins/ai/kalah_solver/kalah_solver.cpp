// Kalah's analyst. docs/kalah-solver.md describes it.
#include "../../common/translations.hpp"
#include "appraisal.hpp"
#include "kalah/notation.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::kalah {
namespace {

constexpr Network built_in_network{{
#include "weights.inc"
}};

// A node is a move generated. One core searches about 7 million a second.
constexpr std::uint64_t review_nodes = 300'000;
constexpr ai::Budget only_level{.nodes = 20'000};
constexpr ai::Budget analysis{.nodes = 10'000'000};

ai::Budget budget_for(const Request& request) {
    if (request.exact || request.has_limit()) {
        return {.nodes = request.nodes, .time_ms = request.time_ms};
    }
    return request.level == 0 ? analysis : only_level;
}

struct Solver {
    static StrategyInfo info() {
        return {.id = "kalah-solver",
                .name = translatable("Kalah solver"),
                .summary = translatable(
                    "Values Kalah moves in seeds, and proves them once the end is in reach."),
                .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES | KS_STRATEGY_ANALYST_ONLY,
                .rank = 100,
                .games = {{"kalah", 1}},
                .review_nodes = review_nodes,
                .second_look_nodes = 3 * review_nodes};
    }

    // The game's move numbers are ours, under the rules version that info() names.
    static void search(const Position& position, const Request& request, SearchHost& host) {
        try {
            Appraisal(parse_board(position.text()), request, budget_for(request), built_in_network,
                      host)
                .run();
        } catch (const Stopped&) {
            return; // Its last report stands.
        }
    }
};

} // namespace
} // namespace kansosen::kalah

KANSOSEN_PLUGIN({.name = kansosen::translatable("Kalah solver"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::kalah::Solver>())
