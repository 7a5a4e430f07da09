#include "cli.hpp"

#include "support/faulty_plugins.hpp"

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "puzzles gives different positions of the difficulty, the same for a seed") {
    const Arguments command{"puzzles", tictactoe, "--count",      "3",
                            "--seed",  "7",       "--difficulty", "2"};
    const std::vector<Json> puzzles = json(command);
    REQUIRE(puzzles.size() == 3);
    CHECK(puzzles == json(command));
    CHECK(puzzles[0].at("position") != puzzles[1].at("position"));
    for (const Json& puzzle : puzzles) {
        CHECK(puzzle.at("difficulty") == 2);
        CHECK(puzzle.at("line").at(0) == puzzle.at("answers").at(0));
    }
    CHECK_THAT(text({"puzzles", tictactoe, "--daily", "2027-01-31"}), mentions("to move and win"));
    CHECK_THAT(bad_input({"puzzles", tictactoe, "--daily", "today"}), mentions("not a date"));
    CHECK_THAT(bad_input({"puzzles", tictactoe, "--daily", "2027-02-30"}), mentions("not a date"));
    CHECK_THAT(bad_usage({"puzzles", tictactoe, "--difficulty", "6"}), mentions("6"));
}

TEST_CASE_METHOD(Cli, "puzzles says so if a game has none") {
    // It never has more than two legal moves.
    drop_library("sound_game", path_from_utf8(path("")));
    CHECK_THAT(bad_input({"puzzles", "sound-game"}), mentions("No new puzzle was found"));
}

} // namespace kansosen::test
