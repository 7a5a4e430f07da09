// Alpha-beta search for any game. It uses the game's evaluation and hash where there are any.
#include "../../common/translations.hpp"
#include "alphabeta/deepening.hpp"
#include "common/forced_ends.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::alphabeta {
namespace {

// A node is a move played. One core searches about 2.5 million a second in Othello.
constexpr ai::Budgets budgets{.by_level = {{{.depth = 1, .nodes = 5'000, .time_ms = 250},
                                            {.depth = 2, .nodes = 10'000, .time_ms = 250},
                                            {.depth = 4, .nodes = 20'000, .time_ms = 250},
                                            {.depth = 6, .nodes = 100'000, .time_ms = 500},
                                            {.nodes = 300'000, .time_ms = 1000},
                                            {.nodes = 2'000'000, .time_ms = 1500}}},
                              .analysis = {.nodes = 2'500'000, .time_ms = 5000}};

// About 55 ms a position in Othello, and 35 ms in Breakthrough.
constexpr std::uint64_t review_nodes = 400'000;

// By level: the most that chance adds to an estimate, where 1 turns an even game into 3 to 1.
constexpr std::array<double, ai::level_names.size()> whims{15, 1.5, 0.25, 0.1, 0.05, 0.03};

double whim_for(const Request& request) {
    if (request.level == 0 || request.exact) {
        return 0;
    }
    return request.has_limit() ? whims.back() : whims[request.level - 1];
}

class AlphaBeta {
public:
    static StrategyInfo info() {
        return {.id = "alphabeta",
                .name = translatable("Planner"),
                .summary = translatable(
                    "Thinks ahead through every reply, and plays short games perfectly."),
                .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES,
                .rank = 45,
                .levels = budgets.levels({360, 970, 1360, 1730, 1930, 2100}),
                .default_level = ai::middle_level,
                .review_nodes = review_nodes,
                .second_look_nodes = 4 * review_nodes};
    }

    // Without an evaluation it is blind beyond its depth, and Monte Carlo search does better.
    static int rank_for(const ks_game& game) { return ai::suits_lookahead(game) ? 45 : 30; }

    void search(const Position& position, const Request& request, SearchHost& host) {
        ai::Budget budget = budgets.for_request(request);
        if (ai::is_forced(request)) {
            budget.depth = 1;
        }
        // A level must not gain from a hint, and a given depth or nodes must repeat.
        m_table.begin_search(position.game(),
                             request.level == 0 && budget.depth == 0 && request.nodes == 0);
        Deepening deepening(position, request, budget, whim_for(request), m_table, host);
        if (ai::wants_forced_ends(request)) {
            deepening.settle_short_ends(ai::plays_for(budget, review_nodes));
        }
        deepening.run();
    }

private:
    Table m_table;
};

} // namespace
} // namespace kansosen::alphabeta

KANSOSEN_PLUGIN({.name = kansosen::translatable("Alpha-beta"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::alphabeta::AlphaBeta>())
