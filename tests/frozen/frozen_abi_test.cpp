#include "core/conformance/game/game_checks.hpp"
#include "core/conformance/store/store_checks.hpp"
#include "core/conformance/strategy/strategy_checks.hpp"
#include "core/loading/library_loader.hpp"
#include "core/plugins/searcher.hpp"
#include "core/plugins/view_reader.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

const Registry& frozen() {
    static const Registry registry = [] {
        Registry loaded;
        loaded.add(load_library(FROZEN_V1));
        return loaded;
    }();
    return registry;
}

void expect_to_pass(const std::vector<Check>& checks) {
    REQUIRE_FALSE(checks.empty());
    for (const Check& check : checks) {
        CAPTURE(check.name);
        CHECK_NOTHROW(check.run({}));
    }
}

TEST_CASE("A version 1 game conforms, and is read as it was meant") {
    const Game game = frozen().game("frozen-race");
    expect_to_pass(game_checks(game));

    CHECK(game.library().author() == "The Kansosen authors");
    CHECK(game.seat_name(1) == "Second");
    CHECK(game.color(KS_COLOR_CELL, true) == 0xFF445566);
    const Position position = play_moves(game.set_up({{"length", "5"}}, 0), "2");
    CHECK(position.text() == "3 1");
    CHECK(position.taps(1) == std::vector<Target>{3, 2});
    CHECK(play_moves(position, "1 2").outcome() == Outcome::won_outright(0));

    const View view = read_view(position, 0);
    CHECK(view.cells.at(3).piece.value_or(Piece{}).shape == KS_PIECE_RING);
    CHECK(view.lines.at(0).width == 0.125F);
    CHECK(view.labels.at(0).text.english() == "Home");
}

TEST_CASE("A version 1 AI conforms, in its own game and in today's") {
    const Strategy strategy = frozen().strategy("frozen-glance");
    const Game race = frozen().game("frozen-race");
    expect_to_pass(strategy_checks(strategy, {race, plugins().game("othello")}));

    const Report report =
        Searcher(strategy).search(race, race.parse("2 0"), {.goal = KS_GOAL_VALUE_MOVES}, {});
    REQUIRE(report.values.size() == 2);
    CHECK(report.values[0].move == 2);
    CHECK(report.values[0].verdict == KS_WIN);
    CHECK(report.values[1].proof == KS_PROOF_ESTIMATE);
    CHECK(report.nodes == 2);
}

TEST_CASE("Today's AIs play a version 1 game") {
    const Game race = frozen().game("frozen-race");
    Searcher searcher(plugins().strategy("alphabeta"));
    // Leaving a multiple of three wins.
    CHECK(searcher.search(race, race.parse("11 0"), {.exact = true}, {}).values.at(0).move == 2);
    CHECK(searcher.search(race, race.parse("10 0"), {.exact = true}, {}).values.at(0).move == 1);
}

TEST_CASE("A version 1 store conforms") {
    const TemporaryFolder folder;
    expect_to_pass(store_checks(frozen().store("frozen-memory"), folder.path()));
}

} // namespace
} // namespace kansosen::test
