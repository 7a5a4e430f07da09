#include "framework/core/search/search_rig.hpp"
#include "support/catch.hpp"

#include "core/history/standing.hpp"
#include "core/play/live_match.hpp"
#include "core/record/clock.hpp"
#include "core/record/wording.hpp"
#include "core/sharing/shared_result.hpp"

namespace kansosen::test {
namespace {

Match on_the_clock(TimeControl control, Seating seating = {}, const std::string& moves = {}) {
    seating.clock = control;
    return othello_match(moves, std::move(seating));
}

struct TimedGame {
    explicit TimedGame(Match match)
        : live(
              std::move(match), sitting.workspace, rig.service, [](MatchEvent) {}, 1,
              [this] { return now; }) {}

    void wait(std::int64_t milliseconds) {
        now += milliseconds;
        live.tick();
    }

    bool play_after(std::int64_t milliseconds, std::string_view move) {
        now += milliseconds;
        return live.play(find_move(live.match().position(), move).value());
    }

    void await_ai() {
        rig.events.run_until([this] { return !live.is_thinking(); });
    }

    [[nodiscard]] const Record& record() const { return live.match().record(); }
    [[nodiscard]] std::int32_t left(Seat seat) const {
        return time_left(record(), live.match().line(), seat);
    }

    std::int64_t now = 1'000'000;
    TemporaryFolder folder;
    Sitting sitting{folder.path()};
    SearchRig rig{runner_factories.front()};
    LiveMatch live;
};

} // namespace

TEST_CASE("A clock runs for the side to move, gains its increment and stands while paused") {
    TimedGame game(on_the_clock({60'000, 2000}));
    game.play_after(5000, "f5");
    game.wait(1000);
    game.live.set_paused(true);
    game.wait(3'600'000);
    CHECK(game.sitting.unfinished().at(0).turn_ms == 1000);
    game.live.set_paused(false);
    game.play_after(500, "d6");
    game.wait(7000);
    CHECK(game.record().times == std::vector<MoveTime>{{5000, 57'000}, {1500, 60'500}});
    CHECK(game.left(0) == 50'000);
    CHECK(describe_time_spent(game.record(), 0) == "It took 5.0 s, with 0:57 left");

    game.live.take_back();
    CHECK(game.left(0) == 57'000);
    CHECK(game.left(1) == 60'000);
}

TEST_CASE("A forced pass takes no time and gains none") {
    TimedGame game(on_the_clock({60'000, 2000}, {}, black_must_pass));
    game.wait(9000);
    REQUIRE(game.live.play_pending());
    CHECK(game.left(0) == 60'000);
    CHECK(game.live.is_clock_running());
}

TEST_CASE("A kill gives back no more than three seconds") {
    TimedGame game(on_the_clock({60'000}));
    for (int tick = 0; tick < 40; ++tick) {
        game.wait(250);
        const Match saved(othello(), game.sitting.unfinished().at(0));
        REQUIRE(time_left(saved.record(), saved.line(), 0) - game.left(0) < 3000);
    }
    CHECK(game.left(0) == 50'000);
}

TEST_CASE("A loss on time is a result, which a server takes as it does a resignation") {
    TimedGame game(on_the_clock({60'000}, white_is("random")));
    game.wait(59'999);
    REQUIRE_FALSE(game.live.match().is_over());
    CHECK_FALSE(game.play_after(1, "f5"));
    const Result result = game.sitting.results().at(0);
    const Record stored = read_record(result.record);
    CHECK(result.verdict == KS_LOSS);
    CHECK(result.help == 0);
    CHECK(describe_ending(othello(), stored.ending.value(), game.live.match().position(), 0) ==
          "You lost on time");
    CHECK_THAT(result.record, mentions(R"("kind":"stated","winner":1)"));

    CHECK(may_be_shared(stored));
    const std::string posted = SharedResult::of(stored).json();
    CHECK_THAT(posted, mentions(R"("resigned":true,"out_of_time":true)"));
    CHECK(SharedResult::parse(posted).verified(plugins(), 0).verdict == KS_LOSS);
}

TEST_CASE("An AI pays for its thinking but not for the wait to show its move") {
    TimedGame game(on_the_clock({60'000}, white_is("random")));
    game.play_after(1000, "f5");
    const bool is_too_slow = GENERATE(false, true);
    game.now += is_too_slow ? 60'000 : 300;
    game.await_ai();
    game.now += 100'000;
    CHECK(game.live.play_pending() == !is_too_slow);
    CHECK(game.left(0) == 59'000);
    CHECK(game.left(1) == (is_too_slow ? 0 : 59'700));
    if (is_too_slow) {
        CHECK(game.sitting.results().at(0).verdict == KS_WIN);
        CHECK_FALSE(may_be_shared(game.record()));
    }
}

TEST_CASE("An AI that would think for ever moves when it is short of time") {
    TimedGame game(on_the_clock({4000}, white_is("alphabeta:depth=60"), "f5"));
    game.await_ai();
    CHECK(game.live.play_pending());
}

TEST_CASE("With ample time an AI plays as it does without a clock") {
    const auto moves_of = [](Match match) {
        TimedGame game(std::move(match));
        while (game.record().moves.size() < 8) {
            game.await_ai();
            REQUIRE(game.live.play_pending());
        }
        return game.record().moves;
    };
    const Seating seating{.players = {computer("alphabeta:level=2"), computer("mcts:level=1")}};
    CHECK(moves_of(on_the_clock({900'000}, seating)) == moves_of(othello_match("", seating)));
}

TEST_CASE("An AI's shares of its time last through a long game") {
    const TimeControl control = GENERATE(TimeControl{60'000}, TimeControl{60'000, 30'000});
    constexpr std::int32_t overrun = 20;
    std::int32_t left = control.initial_ms;
    for (int move = 0; move < 150; ++move) {
        left -= thinking_share(control, left) + overrun;
        REQUIRE(left > 0);
        left += control.increment_ms;
    }
}

TEST_CASE("A clock shows zero only when time is up") {
    CHECK(clock_face(3'723'000) == "1:02:03");
    CHECK(clock_face(59'001) == "1:00");
    CHECK(clock_face(9950) == "0:10");
    CHECK(clock_face(1) == "0:00.1");
    CHECK(clock_face(0) == "0:00.0");
}

} // namespace kansosen::test
