#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

namespace kansosen::test {

TEST_CASE("Two people take back one move at a time, skipping a forced pass") {
    Match match = othello_match(black_must_pass + " pass f4", {});
    match.take_back();
    CHECK(match.to_move() == 1);
    CHECK(legal_texts(match.position()) == "a5 e7 f4");
    match.take_back();
    CHECK(match.to_move() == 1);
    CHECK(match.record().moves.back() == "b5");
}

TEST_CASE("There is nothing to take back before a person's first move") {
    Match match = othello_match("f5", {.players = {computer("random"), Player()}});
    CHECK_FALSE(match.can_take_back());
    CHECK_THROWS_AS(match.take_back(), InvalidInput);
    CHECK(match.record().help == 0);
}

TEST_CASE("The lone person resigns whoever is to move, and can take that back") {
    Match match = othello_match("f5");
    match.resign();
    CHECK(match.record().ending.value().winner == 1);
    CHECK(match.to_move() == nobody);
    CHECK_THROWS_WITH(play_in(match, "d6"), "The game is over");
    CHECK_THROWS_AS(match.resign(), InvalidInput);
    match.take_back();
    CHECK(match.to_move() == 1);
    CHECK(match.record().has_finished_before);

    CHECK(othello_match("f5", {}).resigner() == 1);
    CHECK(othello_match("", {.players = {computer("random"), computer("mcts")}}).resigner() ==
          nobody);
}

TEST_CASE("A change of AI is help only once play has begun") {
    Match match = othello_match();
    match.change_ai(1, computer("mcts:level=1"));
    play_in(match, "f5");
    match.change_ai(1, computer("mcts:level=1"));
    CHECK(match.record().help == 0);
    match.change_ai(1, computer("mcts:level=2"));
    CHECK(match.record().help == KS_HELP_AI_CHANGED);
    CHECK_THROWS_AS(match.change_ai(0, computer("mcts")), InvalidInput);
    CHECK_THROWS_AS(match.change_ai(1, Player()), InvalidInput);
}

TEST_CASE("An illegal move, or a hint after the end, changes nothing") {
    Match match = othello_match(white_must_pass + " pass");
    const Record before = match.record();
    CHECK_THROWS_WITH(match.play(0), mentions("Black can play: g2"));
    CHECK(match.record() == before);
    play_in(match, "g2");
    match.note_hint();
    CHECK(match.record().help == 0);
    CHECK(match.record().ending.value().scores == Scores{64, 0});
}

} // namespace kansosen::test
