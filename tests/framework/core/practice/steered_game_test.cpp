#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/history/standing.hpp"
#include "core/history/steered_game.hpp"

namespace kansosen::test {
namespace {

// After these moves of a game that was steered into the Cow, and saved and read back.
std::string steered_reply(std::string_view moves) {
    const Match begun = steered_into(othello_match(), othello_line("f5f6e6f4e3c5"));
    Match match(othello(), read_record(write_record(begun.record())));
    play_in(match, moves);
    const std::optional<Move> move = steered_move(match);
    return move ? match.position().move_text(*move) : "none";
}

} // namespace

TEST_CASE("A steered AI follows its line in the player's symmetry, until it is left or ends") {
    CHECK(steered_reply("f5") == "f6");
    CHECK(steered_reply("c4") == "c3");
    CHECK(steered_reply("c4 c3 d3 c5 d6") == "f4");
    CHECK(steered_reply("f5 f6 d3") == "none");
    CHECK(steered_reply("f5 f6 e6 f4 e3 c5 c4") == "none");
    CHECK_FALSE(steered_move(othello_match("f5")));
}

TEST_CASE("A steered game is assisted, and is tidied away if nobody has moved") {
    Match match = steered_into(othello_match(), othello_line("f5d6"));
    CHECK(standing_of(match.record()) == Standing::assisted);
    CHECK(is_untouched(match));
    match.resign();
    CHECK(result_of(othello(), match.record()).help != 0);
}

} // namespace kansosen::test
