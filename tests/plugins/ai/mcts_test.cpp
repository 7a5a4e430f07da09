#include "ai_fixtures.hpp"
#include "core/conformance/strategy/brute_force.hpp"
#include "support/catch.hpp"

#include <set>

namespace kansosen::test {
namespace {

// Returns the verdicts, best first.
std::vector<ks_verdict> expect_every_move_proved(const Position& position) {
    CAPTURE(position.text());
    constexpr std::uint64_t playouts = 1'000'000;
    const Report report =
        search_with("mcts", position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = playouts});
    CHECK(report.nodes < playouts);
    std::vector<ks_verdict> verdicts;
    for (const MoveValue& value : report.values) {
        const auto truth = solve_by_brute_force(position, value.move, INT64_MAX);
        CHECK(value.proof == (value.outright ? KS_PROOF_MARGIN : KS_PROOF_OUTCOME));
        CHECK(value.verdict == truth.value_or(Solution{}).verdict);
        verdicts.push_back(value.verdict);
    }
    CHECK(std::ranges::is_sorted(verdicts));
    CHECK(search_with("mcts", position, {.nodes = playouts}).values[0].verdict == verdicts[0]);
    return verdicts;
}

TEST_CASE("Monte Carlo proves wins, draws and losses in Othello endgames") {
    Random random(1);
    std::set<ks_verdict> seen;
    for (int game = 0; game < 40; ++game) {
        const auto verdicts = expect_every_move_proved(othello_with_empties(7, random));
        seen.insert(verdicts.begin(), verdicts.end());
    }
    CHECK(seen == std::set<ks_verdict>{KS_WIN, KS_DRAW, KS_LOSS});
}

TEST_CASE("Monte Carlo proves weighted tic-tac-toe from the empty board") {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        expect_every_move_proved(plugins().game("weighted-tictactoe").set_up({}, seed));
    }
}

TEST_CASE("Monte Carlo proves a game with extra turns") {
    for (int stones = 1; stones <= 14; ++stones) {
        expect_every_move_proved(heap_game().parse(std::to_string(stones) + " 3 1"));
    }
}

TEST_CASE("Monte Carlo's estimates are probabilities, and never certain") {
    Random random(2);
    const Report report = search_with("mcts", othello_with_empties(30, random),
                                      {.goal = KS_GOAL_VALUE_MOVES, .nodes = 500});
    for (const MoveValue& value : report.values) {
        CHECK(value.unit == KS_UNIT_PROBABILITY);
        CHECK(value.proof == KS_PROOF_ESTIMATE);
        CHECK((value.value > 0 && value.value < 1));
    }
}

TEST_CASE("Monte Carlo keeps to its level when given only a depth") {
    const Position start = plugins().game("othello").set_up({}, 0);
    CHECK(search_with("mcts", start, {.level = 2, .depth = 3}) ==
          search_with("mcts", start, {.level = 2}));
}

} // namespace
} // namespace kansosen::test
