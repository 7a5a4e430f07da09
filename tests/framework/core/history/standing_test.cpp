#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/history/standing.hpp"

namespace kansosen::test {

TEST_CASE("Help counts only in an unfinished, unassisted game against an AI") {
    Match match = othello_match("f5d6");
    CHECK(standing_of(match.record()) == Standing::unassisted);
    CHECK(would_help_count(match.record()));

    SECTION("After a hint") {
        match.note_hint();
        CHECK(standing_of(match.record()) == Standing::assisted);
        CHECK(becomes_result(match.record()));
    }
    SECTION("After the end") {
        match.resign();
        CHECK(standing_of(match.record()) == Standing::unassisted);
    }
    SECTION("After the end was taken back") {
        match.resign();
        match.take_back();
        CHECK(standing_of(match.record()) == Standing::settled);
        CHECK_FALSE(becomes_result(match.record()));
        CHECK(is_saved_in_play(match.record()));
    }
    SECTION("Between two people") {
        match = othello_match("f5d6", {});
        CHECK(standing_of(match.record()) == Standing::neutral);
        CHECK(becomes_result(match.record()));
    }
    SECTION("In a game that was not played from a fair start") {
        Seating seating = white_is("random");
        seating.origin = GENERATE(Origin::edited, Origin::review, Origin::imported);
        match = othello_match("f5d6", seating);
        CHECK_FALSE(becomes_result(match.record()));
        CHECK(is_saved_in_play(match.record()) == (seating.origin == Origin::edited));
    }
    CHECK_FALSE(would_help_count(match.record()));
}

TEST_CASE("A game is untouched until a person moves, however many turns the AI takes") {
    const Game kalah = plugins().game("kalah");
    Match match(MoveListFormat(kalah).read("3 6"), {}, {.players = {computer("random"), Player()}});
    REQUIRE(match.to_move() == 1);
    CHECK(is_untouched(match));
    play_in(match, "1");
    CHECK_FALSE(is_untouched(match));
}

} // namespace kansosen::test
