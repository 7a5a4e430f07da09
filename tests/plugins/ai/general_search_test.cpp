// What holds for the searches that play any game.
#include "ai_fixtures.hpp"
#include "support/catch.hpp"

#include <set>

namespace kansosen::test {
namespace {

TEST_CASE("A search keeps to a node limit, and repeats exactly") {
    const std::string ai = GENERATE("alphabeta", "mcts");
    Random random(1);
    const Position position = othello_with_empties(40, random);
    const Request request{.goal = KS_GOAL_VALUE_MOVES, .nodes = 2000, .seed = 9};
    const Report report = search_with(ai, position, request);
    CHECK(report.nodes == request.nodes);
    CHECK(report == search_with(ai, position, request));
}

TEST_CASE("A search values every move however small its limit") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    const Position start = plugins().game("othello").set_up({}, 0);
    for (Request request : {Request{.nodes = 1}, Request{.time_ms = 1}}) {
        request.goal = KS_GOAL_VALUE_MOVES;
        CHECK(search_with(ai, start, request).values.size() == 4);
    }
}

TEST_CASE("A search reports as it goes, and a stopped one leaves its values") {
    const std::string ai = GENERATE("alphabeta", "mcts");
    const Game othello = plugins().game("othello");
    int reports = 0;
    const Report report = Searcher(plugins().strategy(ai))
                              .search(othello, othello.set_up({}, 0),
                                      {.goal = KS_GOAL_VALUE_MOVES, .nodes = 10'000'000},
                                      {.should_stop = [&] { return reports >= 2; },
                                       .on_report = [&](const Report&) { ++reports; }});
    CHECK(report.values.size() == 4);
    CHECK(report.nodes < 100'000);
}

TEST_CASE("A search copes with 4096 moves, and with a game of 4096 plies") {
    const std::string ai = GENERATE("alphabeta", "mcts");
    CHECK(move_of(ai, heap_game().parse("4096 4096 0"), {.level = 1}) == "4096");
    // Enough playouts to fill Monte Carlo's tree.
    const Report wide = search_with(ai, heap_game().parse("9000 4096 0"), {.nodes = 4400});
    CHECK(wide.values[0].proof == KS_PROOF_ESTIMATE);
    CHECK(move_of(ai, heap_game().parse("4096 1 0"), {.nodes = 20}) == "1");
}

TEST_CASE("A game that never ends is reported as faulty") {
    CHECK_THROWS_WITH(search_with("mcts", heap_game().parse("9000 1 0"), {.nodes = 1}),
                      mentions("did not end within 4096 moves"));
    CHECK_THROWS_WITH(search_with("alphabeta", heap_game().parse("9000 0 0"), {}),
                      mentions("no legal move"));
}

TEST_CASE("Every level varies its play with the seed") {
    const std::string ai = GENERATE("alphabeta", "mcts", "general");
    // The four corners are equal, by symmetry.
    const Position position =
        plugins().game("weighted-tictactoe").parse("0 0 0 0 1 0 0 0 0 ----X----");
    for (std::uint32_t level = 1; level <= plugins().strategy(ai).level_count(); ++level) {
        std::set<std::string> moves;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            moves.insert(move_of(ai, position, {.level = level, .seed = seed}));
        }
        CAPTURE(ai, level);
        CHECK(moves.size() > 1);
    }
}

TEST_CASE("At Othello the default level beats random play, and a beginner often loses to it") {
    const std::string ai = GENERATE("alphabeta", "mcts");
    const Game othello = plugins().game("othello");
    const std::uint32_t level = plugins().strategy(ai).default_level(othello);
    CHECK(score_against_random(ai, level, othello, ai == "mcts" ? 2 : 40) >= 0.95);
    const double beginner = score_against_random(ai, 1, othello, 100);
    CHECK(beginner > 0.5);
    CHECK(beginner < 0.85);
}

} // namespace
} // namespace kansosen::test
