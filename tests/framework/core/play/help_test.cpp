#include "framework/core/study.hpp"

#include "core/play/live_match.hpp"

namespace kansosen::test {

TEST_CASE("A nudge says what is at stake, and the candidates hold the best move") {
    const Position centre_only = tictactoe().parse("0 0 0 0 1 0 0 0 0");
    CHECK(nudge_for(centre_only, values_of(centre_only, "alphabeta", {.exact = true}), 0) ==
          "Only one move wins for certain");

    const Position corner =
        MoveListFormat(tictactoe()).read("-9 -9 -9 5 5 0 0 0 0 ; a1 a2 b1 b2").current();
    const MoveValues values = values_of(corner, "alphabeta", {.exact = true});
    CHECK_THAT(nudge_for(corner, values, 0), mentions("Look on the right"));
    CHECK_THAT(nudge_for(corner, values, 0, true), mentions("Look in the lower half"));
    const std::vector<Move> candidates = candidates_in(corner, values);
    CHECK(candidates.size() == 3);
    CHECK(std::ranges::count(candidates, values.front().move) == 1);
}

TEST_CASE("A nudge says that a game is decided, and points only where a move is better") {
    const auto nudge = [](const char* start) {
        const Position position = tictactoe().parse(start);
        return nudge_for(position, values_of(position, "alphabeta", {.exact = true}), 0);
    };
    CHECK(nudge("-1 -1 -1 -1 -1 -1 -1 -1 -1") == "Every move loses against best play");
    CHECK(nudge("1 1 1 1 1 1 1 1 1") == "Every move wins");
    CHECK_THAT(nudge("9 9 13 9 9 9 9 9 9"),
               mentions("Every move wins, but some do it better. Look"));

    const Position symmetric = othello().set_up({}, 0);
    CHECK(nudge_for(symmetric, values_of(symmetric, "alphabeta", {.depth = 2}), 0) ==
          "Every move is about equally good");
}

TEST_CASE("A hint's reason is a fault of another move, and equal moves get none") {
    const Position threat = play_moves(plugins().game("connect-four").set_up({}, 0), "a g a g a");
    CHECK_THAT(reason_for_hint(threat, values_of(threat, "alphabeta", {.depth = 4})),
               mentions("? It ignores the opponent's threat to win with column a"));

    const Position symmetric = othello().set_up({}, 0);
    CHECK(reason_for_hint(symmetric, values_of(symmetric, "alphabeta", {.depth = 2})).empty());
}

TEST_CASE("The coach holds the reply to a blunder, and is silent about a sound move") {
    const TemporaryFolder folder;
    Study study(folder.path());
    LiveMatch live(match_of(tictactoe(), "0 0 0 0 1 0 0 0 0 ;"), study.workspace, study.searches,
                   [](MatchEvent) {});
    live.set_coached(true);
    const auto play = [&](const char* move) {
        REQUIRE(live.play(find_move(live.match().position(), move).value()));
        study.events.run_until([&] { return live.pending() || !live.warning().empty(); });
    };
    play("b2");
    CHECK(live.warning().empty());
    CHECK(live.match().record().help == 0);
    live.take_back();

    play("a1");
    CHECK(live.warning() == "Playing top left is a blunder. It turns a win into a loss");
    CHECK((live.match().record().help & KS_HELP_HINT) != 0);
    CHECK_FALSE(live.play_pending());
    live.play_on();
    study.events.run_until([&] { return live.pending().has_value(); });
    CHECK(live.play_pending());
}

} // namespace kansosen::test
