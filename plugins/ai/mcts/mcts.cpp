// Monte Carlo tree search for any game. It needs nothing but the rules.
#include "../../common/translations.hpp"
#include "mcts/tree.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::mcts {
namespace {

// A node is a playout. One core plays about 140,000 a second early in a game of Othello.
constexpr ai::Budgets budgets{.by_level = {{{.nodes = 6, .time_ms = 250},
                                            {.nodes = 120, .time_ms = 250},
                                            {.nodes = 3'000, .time_ms = 500},
                                            {.nodes = 12'000, .time_ms = 750},
                                            {.nodes = 40'000, .time_ms = 1000},
                                            {.nodes = 150'000, .time_ms = 1500}}},
                              .analysis = {.nodes = 150'000, .time_ms = 5000}};

// About 40 ms a position in Othello, and 80 ms in five in a row on 9x9.
constexpr std::uint64_t review_nodes = 10'000;

struct MonteCarlo {
    static StrategyInfo info() {
        return {.id = "mcts",
                .name = translatable("Explorer"),
                .summary = translatable(
                    "Imagines many ways to finish the game, and heads where it wins most."),
                .flags = KS_STRATEGY_VALUES_MOVES,
                .rank = 35,
                .levels = budgets.levels({330, 680, 1120, 1460, 1510, 1650}),
                .default_level = ai::middle_level,
                .review_nodes = review_nodes,
                .second_look_nodes = 4 * review_nodes};
    }

    static void search(const Position& position, Request request, SearchHost& host) {
        // These mean nothing here, and must not replace the level's budget with an endless one.
        request.depth = 0;
        request.exact = false;

        const ai::Budget budget = budgets.for_request(request);
        ai::Meter meter(budget, host);
        // Playouts find proofs by luck, and so might prove only one of two equal moves.
        const std::uint64_t plays =
            ai::wants_forced_ends(request) ? ai::plays_for(budget, review_nodes) : 0;
        ai::ForcedEnds ends(position, meter);
        ends.deepen(request.moves, ai::ForcedEnds::two_moves_each, plays);
        ends.deepen(request.moves, KS_MAX_PLIES, plays / 16);

        Tree tree(position, request, ends, meter);
        std::uint64_t next_report = 2048;
        while (!ai::is_forced(request) && !tree.is_settled() && !meter.is_spent()) {
            if (meter.nodes() >= next_report) {
                host.report({.values = tree.values(), .nodes = meter.nodes()});
                next_report += next_report / 2;
            }
            tree.explore();
        }
        // The tree's proofs do not say how far off their ends are.
        ends.deepen(tree.decided_moves(), KS_MAX_PLIES, plays / 4);
        host.report({.values = tree.values(), .nodes = meter.nodes()});
    }
};

} // namespace
} // namespace kansosen::mcts

KANSOSEN_PLUGIN({.name = kansosen::translatable("Monte Carlo"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::mcts::MonteCarlo>())
