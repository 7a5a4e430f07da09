#include "framework/core/search/search_rig.hpp"
#include "support/catch.hpp"

#include "core/play/live_match.hpp"
#include "core/record/wording.hpp"

namespace kansosen::test {
namespace {

// An AI that thinks until it is stopped.
constexpr const char* endless_ai = "alphabeta:depth=60";

struct LiveFixture {
    LiveFixture(RunnerFactory make_runner, Match match)
        : rig(make_runner), live(std::move(match), sitting.workspace, rig.service,
                                 [this](MatchEvent event) { events.push_back(event); }) {}

    bool play(std::string_view move) {
        return live.play(find_move(live.match().position(), move).value());
    }

    // Plays the moves that need no person.
    void play_on() {
        do {
            rig.events.run_until([this] { return !live.is_thinking(); });
        } while (live.play_pending());
    }

    [[nodiscard]] std::size_t length() const { return live.match().line().length(); }

    TemporaryFolder folder;
    Sitting sitting{folder.path()};
    SearchRig rig;
    std::vector<MatchEvent> events;
    LiveMatch live;
};

} // namespace

TEST_CASE("Every AI's forced pass leaves the board as it is, and is announced") {
    const RunnerFactory runner = GENERATE(from_range(runner_factories));
    const std::string ai = GENERATE(from_range(plugins().opponents_for(othello()))).id();
    CAPTURE(ai);
    LiveFixture game(runner, othello_match(white_must_pass, white_is(ai)));
    const Match& match = game.live.match();
    const Scores before = match.position().scores();
    game.play_on();
    CHECK(game.events == std::vector{MatchEvent::moved});
    CHECK(describe_move(match.line(), game.length(), 0) == "White has no move and passes");
    CHECK(match.position().scores() == before);
    CHECK(match.to_move() == 0);
    CHECK(game.live.awaits_person());
}

TEST_CASE("An AI moves twice round a person's pass, and a take-back undoes both") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match(black_must_pass));
    CHECK_FALSE(game.play("pass"));
    game.play_on();
    REQUIRE(game.length() >= 12);
    CHECK(game.live.match().line().moves()[11].seat == 1);

    CHECK(game.live.take_back());
    CHECK(game.live.match().position().text() == othello_line("f5f6d3g5h5h4f7c5").current().text());
    CHECK(game.live.awaits_person());
    CHECK(game.sitting.unfinished() == std::vector{game.live.match().record()});
}

TEST_CASE("Two people who take back the move after a pass stay after the pass") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match(black_must_pass, {}));
    game.play_on();
    CHECK(game.play("f4"));
    CHECK(game.live.take_back());
    CHECK(game.live.match().to_move() == 1);
    CHECK(game.live.awaits_person());
}

TEST_CASE("Finishing again after a take-back counts one game") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match(white_must_pass));
    game.play_on();
    CHECK(game.play("g2"));
    const std::vector<Result> first = game.sitting.results();
    CHECK(first.size() == 1);

    CHECK(game.live.take_back());
    CHECK(game.play("a8")); // g2 was no choice.
    game.play_on();
    CHECK(game.play("g2"));
    CHECK(game.live.match().is_over());
    CHECK(game.sitting.results() == first);
    CHECK(game.sitting.unfinished().empty());
    CHECK(game.sitting.messages.take().empty());
}

TEST_CASE("A take-back or a resignation does not wait for the AI") {
    LiveFixture game(GENERATE(from_range(runner_factories)),
                     othello_match("f5", white_is(endless_ai)));
    game.rig.events.run_until([calls = 0]() mutable { return ++calls > 1; }); // Its first report.
    REQUIRE(game.live.is_thinking());
    SECTION("Take back") {
        CHECK(game.live.take_back());
        CHECK(game.live.awaits_person());
    }
    SECTION("Resign") {
        CHECK(game.live.resign());
        CHECK_FALSE(game.live.resign());
        CHECK(game.sitting.results().at(0).verdict == KS_LOSS);
    }
    game.rig.settle();
    CHECK(game.events.size() == 1);
    CHECK_FALSE(game.live.pending());
}

TEST_CASE("An AI's answer that comes after a take-back is dropped") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match("f5"));
    game.rig.settle([&] { CHECK(game.live.take_back()); });
    CHECK(game.events == std::vector{MatchEvent::took_back});
    CHECK_FALSE(game.live.play_pending());
    CHECK(game.length() == 0);
}

TEST_CASE("A tap makes at most one move, and never the AI's") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match());
    const Move move = find_move(game.live.match().position(), "f5").value();
    CHECK_FALSE(game.live.play(0));
    CHECK(game.live.play(move));
    CHECK_FALSE(game.live.play(move));
    CHECK_FALSE(game.play("d6"));
    game.rig.settle();
    CHECK_FALSE(game.play("d6")); // The AI's move is waiting for the animation.
    CHECK(game.live.play_pending());
    CHECK_FALSE(game.live.play_pending());
    CHECK(game.length() == 2);
}

TEST_CASE("Each kind of help makes the result assisted") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match("f5d6"));
    std::uint32_t help = 0;
    SECTION("A hint") {
        CHECK(game.live.ask_for_hint());
        help = KS_HELP_HINT;
    }
    SECTION("A take-back") {
        CHECK(game.live.take_back());
        help = KS_HELP_TAKE_BACK;
    }
    SECTION("Another AI") {
        game.live.change_ai(1, {"mcts"});
        help = KS_HELP_AI_CHANGED;
    }
    CHECK(game.sitting.unfinished().at(0).help == help);
    game.live.resign();
    CHECK(game.sitting.results().at(0).help == help);
    CHECK(game.sitting.store().results().list({.assistance = KS_UNASSISTED}, {}).empty());
}

TEST_CASE("A hint values every move, and goes with the next one") {
    const LineOfPlay line = MoveListFormat(tictactoe()).read("1 2 3 4 5 6 7 8 9; a1a2b1b2");
    LiveFixture game(GENERATE(from_range(runner_factories)), Match(line, {}, {}));
    const Advisor& advisor = game.live.advisor();
    CHECK(game.live.ask_for_hint());
    game.rig.events.run_until([&] { return !advisor.is_thinking(); });
    REQUIRE(advisor.values().size() == 5);
    CHECK(advisor.values()[0].verdict == KS_WIN);
    CHECK(game.live.play(advisor.values()[0].move));
    CHECK(advisor.values().empty());
}

TEST_CASE("Play in review is neither saved nor counted") {
    Seating seating = white_is("random");
    seating.origin = Origin::review;
    LiveFixture game(GENERATE(from_range(runner_factories)),
                     othello_match(white_must_pass, seating));
    game.play_on();
    CHECK(game.sitting.unfinished().empty());
    CHECK(game.play("g2"));
    CHECK(game.sitting.results().empty());
}

TEST_CASE("A game whose AI is not installed waits for another") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match("f5", white_is("gone")));
    game.live.retry();
    CHECK_THAT(game.live.ai_error(), mentions("no AI \"gone\""));
    CHECK_THROWS_AS(game.live.change_ai(1, {"also-gone"}), InvalidInput);
    game.live.change_ai(1, {"random"});
    game.play_on();
    CHECK(game.live.ai_error().empty());
    CHECK(game.length() == 2);
}

TEST_CASE("Nothing computes while a match is paused") {
    LiveFixture game(GENERATE(from_range(runner_factories)), othello_match("f5"));
    game.live.set_paused(true);
    CHECK_FALSE(game.live.is_thinking());
    game.live.set_paused(false);
    game.play_on();
    CHECK(game.length() == 2);
    game.live.set_paused(true);
    CHECK_FALSE(game.live.ask_for_hint());
    CHECK_FALSE(game.live.advisor().is_thinking());
}

TEST_CASE("Two AIs play a whole game") {
    LiveFixture game(GENERATE(from_range(runner_factories)),
                     othello_match("", {.players = {computer("random"), computer("corner-rule")}}));
    game.play_on();
    CHECK(game.live.match().is_over());
    CHECK(game.sitting.results().at(0).mode == KS_MODE_TWO_AIS);
}

} // namespace kansosen::test
