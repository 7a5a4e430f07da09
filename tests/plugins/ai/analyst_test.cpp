// What a review needs of the bundled analysts.
#include "ai_fixtures.hpp"
#include "core/conformance/strategy/brute_force.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <set>

namespace kansosen::test {
namespace {

Request review_request(const std::string& ai) {
    return {.goal = KS_GOAL_VALUE_MOVES, .nodes = plugins().strategy(ai).table().review_nodes};
}

// Checks that every move has a value, and gives those of the proved ones with that distance.
std::set<std::string> gomoku_moves(const std::string& ai, std::string_view moves,
                                   ks_verdict verdict, std::uint32_t distance) {
    const Game gomoku = strangers().game("gomoku9");
    const Position position = play_moves(gomoku.set_up({}, 0), moves);
    const Report report =
        Searcher(plugins().strategy(ai)).search(gomoku, position, review_request(ai));
    CHECK(report.values.size() == position.legal_moves().size());
    std::set<std::string> texts;
    for (const MoveValue& value : report.values) {
        if (value.verdict == verdict && value.distance == distance) {
            CHECK(value.outright);
            CHECK(value.line.size() == distance);
            texts.insert(position.move_text(value.move));
        }
    }
    return texts;
}

TEST_CASE("An analyst proves both of two moves that win in two, among 75") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    CHECK(gomoku_moves(ai, "c2 i1 d2 e5 e2 h7", KS_WIN, 3) == std::set<std::string>{"b2", "f2"});
}

TEST_CASE("An analyst proves every move that loses in two, among 76") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    const std::set<std::string> losses = gomoku_moves(ai, "c2 i1 d2 e5 e2", KS_LOSS, 4);
    CHECK(losses.size() == 74);
    CHECK_FALSE(losses.contains("b2"));
    CHECK_FALSE(losses.contains("f2"));
}

TEST_CASE("An analyst's distances are those of best play, also with extra turns") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    for (int stones = 1; stones <= 13; ++stones) {
        const Position position = heap_game().parse(std::to_string(stones) + " 3 1");
        for (const MoveValue& value : search_with(ai, position, review_request(ai)).values) {
            CAPTURE(ai, stones, value.move);
            const Solution truth =
                solve_by_brute_force(position, value.move, INT64_MAX).value_or(Solution{});
            CHECK(value.verdict == truth.verdict);
            CHECK(std::cmp_equal(value.distance, truth.plies));

            Position end = position;
            for (const Move move : value.line) {
                end.play(move);
            }
            REQUIRE(end.is_over());
            CHECK(end.outcome().verdict_for(position.to_move()) == truth.verdict);
        }
    }
}

TEST_CASE("An analyst answers a node limit alike, whatever it was asked before") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    const Game othello = plugins().game("othello");
    Random random(1);
    const Position position = othello_with_empties(30, random);
    Searcher searcher(plugins().strategy(ai));
    searcher.search(othello, position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = 3000});
    const Request request{.goal = KS_GOAL_VALUE_MOVES, .nodes = 1000};
    CHECK(searcher.search(othello, position, request) == search_with(ai, position, request));
}

// The host relies on this to put proved margins on the same curve.
TEST_CASE("An engine's chances are one logistic curve through an even game") {
    const auto [ai, game, moves, scale] =
        GENERATE(table<const char*, const char*, const char*, double>(
            {{"kalah-solver", "kalah", "3", 2.5}, {"othello-engine", "othello", "f5 d6", 10.083}}));
    const Position position = play_moves(plugins().game(game).set_up({}, 0), moves);
    const Report report = search_with(ai, position, {.goal = KS_GOAL_VALUE_MOVES, .depth = 4});
    REQUIRE(report.values.front().value > report.values.back().value);
    for (const MoveValue& value : report.values) {
        CHECK(std::abs(std::log(value.expected / (1 - value.expected)) - value.value / scale) <
              1e-6);
    }
}

} // namespace
} // namespace kansosen::test
