#include "cli.hpp"

#include "core/base/files.hpp"

#include <cmath>

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "match counts for the first AI the games that it saves") {
    const Json result = one_json(
        {"match", "othello", "corner-rule", "random", "--seed", "5", "--save", path("games")});
    const std::vector<Json> games = json({"replay", "othello", path("games")});
    REQUIRE(games.size() == 100);
    int wins = 0;
    int draws = 0;
    for (std::size_t index = 0; index < games.size(); ++index) {
        CHECK(games[index].at("to_move").is_null());
        wins += games[index].at("winner") == index % 2 ? 1 : 0;
        draws += games[index].at("winner").is_null() ? 1 : 0;
    }
    const double score = (wins + draws / 2.0) / 100;
    CHECK(score > 0.6);
    CHECK(result.at("wins") == wins);
    CHECK(result.at("draws") == draws);
    CHECK(result.at("losses") == 100 - wins - draws);
    CHECK(result.at("score").get<double>() == Approx(score));
    CHECK(result.at("elo").get<double>() == Approx(-400 * std::log10(1 / score - 1)));
    CHECK(result.at("elo_error") > 0);
    CHECK(result.at("cpu_seconds").size() == 2);
    CHECK(json({"stats"}).empty());
}

TEST_CASE_METHOD(Cli, "match shows a seed that repeats it, and plays each start twice") {
    const Arguments asked{"match", tictactoe, "random", "random", "--games", "5", "--save"};
    const auto play = [&](const Arguments& more) {
        Arguments arguments = asked;
        arguments.insert(arguments.end(), more.begin(), more.end());
        return one_json(arguments);
    };
    play({path("second"), "--seed", play({path("first")}).at("seed").dump()});
    const std::vector<Json> games = json({"replay", tictactoe, path("first")});
    CHECK(games == json({"replay", tictactoe, path("second")}));
    REQUIRE(games.size() == 5);
    const auto numbers = [&](std::size_t index) {
        const std::string position = games[index].at("position");
        return position.substr(0, position.rfind(' '));
    };
    CHECK(numbers(0) == numbers(1));
    CHECK(numbers(1) != numbers(2));
    CHECK(numbers(2) == numbers(3));
}

TEST_CASE_METHOD(Cli, "match takes its openings in turn") {
    json({"match", "othello", "random", "random", "--games", "6", "--openings", "-", "--save",
          path("games")},
         "f5 d6\nc4 e3\n");
    Arguments firsts;
    for (const Json& game : json({"replay", "othello", path("games")})) {
        firsts.push_back(game.at("moves").at(0));
    }
    CHECK(firsts == Arguments{"f5", "f5", "c4", "c4", "f5", "f5"});
}

TEST_CASE_METHOD(Cli, "match has no Elo for a clean sweep, and names the default level") {
    const Json result = one_json({"match", tictactoe, "alphabeta", "random", "--games", "1",
                                  "--position", "1 2 3 4 5 6 7 8 9 XX-OO----"});
    CHECK(result.at("score") == 1);
    CHECK(result.at("elo").is_null());
    CHECK(result.at("elo_error").is_null());
    CHECK(result.at("ais").at(0) ==
          "alphabeta:level=" + std::to_string(plugins().strategy("alphabeta").level_count()));
}

TEST_CASE_METHOD(Cli, "match refuses before playing, and leaves files as they were") {
    const auto refusal = [&](Arguments more, const std::string& input = "") {
        more.insert(more.begin(), {"match", "othello", "random", "random"});
        return bad_input(more, input);
    };
    const std::string file = path("games");
    write_file_atomically(file, "f5\n");
    CHECK_THAT(refusal({"--save", path("no/such")}), mentions("Cannot write"));
    CHECK_THAT(refusal({"--openings", file, "--save", file}),
               mentions("would change the openings"));
    CHECK_THAT(refusal({"--openings", "-", "--save", file}, "f5\na1"), mentions("line 2"));
    CHECK_THAT(refusal({"--openings", "-"}, shortest_game), mentions("is over"));
#ifdef __linux__
    CHECK_THAT(refusal({"--save", "/dev/full", "--json"}), mentions("No space left"));
#endif
    CHECK_THAT(bad_input({"match", tictactoe, "corner-rule", "random", "--save", file}),
               mentions("does not play"));
    CHECK(read_file(file, 100) == "f5\n");
}

TEST_CASE_METHOD(Cli, "match adds its games to those in the file") {
    const Arguments two{"match",   "othello", "random", "random",
                        "--games", "2",       "--save", path("games")};
    write_file_atomically(path("games"), "f5d6"); // Without an end of line.
    json(two);
    json(two);
    const std::vector<Json> games = json({"replay", "othello", path("games")});
    REQUIRE(games.size() == 5);
    CHECK(games[0].at("moves") == Json{"f5", "d6"});

    const std::string utf16("\xFF\xFE"
                            "f\0"
                            "5\0",
                            6);
    write_file_atomically(path("games"), utf16);
    CHECK_THAT(bad_input(two), mentions("not UTF-8"));
    CHECK(read_file(path("games"), 100) == utf16);
}

} // namespace kansosen::test
