#include "app/cli/cli.hpp"
#include "support/faulty_plugins.hpp"

namespace kansosen::test {
namespace {

constexpr const char* cornered_puzzle = "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3\n";

} // namespace

TEST_CASE("review grades each move, with reasons, as JSON and as text") {
    const Cli cli;
    const Json game = cli.one_json({"review", tictactoe, "-"}, cornered_puzzle);
    CHECK(game["accuracy"][0] < 60);
    CHECK(game["accuracy"][1] == 100);
    const Json& first = game["moves"][0];
    CHECK(first["seat"] == 0);
    CHECK(first["move"] == "a1");
    CHECK(first["best"] == "b2");
    CHECK(first["loss"] == 2);
    CHECK(first["grade"] == "blunder");
    CHECK(first["reasons"][0]["code"] == "win-thrown-away");
    CHECK(game["moves"][8]["grade"] == "forced");
    CHECK(game["lessons"][0][0]["ply"] == 0);
    CHECK(game["lessons"][1].empty());
    CHECK_THAT(cli.text({"review", tictactoe, "-"}, cornered_puzzle),
               mentions("Move 1, top left, was a turning point (proved)") &&
                   mentions("It turns a win into a loss: a1 b2") &&
                   mentions("It costs 2 points\n") && mentions("Blue: 100% accurate"));
}

TEST_CASE("review gives margins, points lost and the solved stretch, or else only chances") {
    const Cli cli;
    const Json game = cli.one_json({"review", tictactoe, "-"}, cornered_puzzle);
    const auto exactly = [](int points) { return Json{{"points", points}, {"exact", true}}; };
    CHECK(game["moves"][0]["margin"] == exactly(1));
    CHECK(game["moves"][0]["value"] == exactly(-1));
    CHECK(game["moves"][0]["points_lost"] == exactly(2));
    CHECK(game["moves"][1]["margin"] == exactly(-1));
    CHECK(game["moves"][1]["value"] == exactly(1));
    CHECK(game["points_lost"][0]["in_all"] == exactly(2));
    CHECK(game["points_lost"][0]["in_endgame"] == exactly(0));
    CHECK(game["solved_from"] == 0);
    CHECK_THAT(cli.text({"review", tictactoe, "-"}, cornered_puzzle),
               mentions("Solved from move 1\n") &&
                   mentions("Lost exactly 2 points in all, and nothing in the endgame"));

    const Json sampled = cli.one_json({"review", "othello", "-", "--ai", "mcts:nodes=40"}, "f5d6");
    CHECK(sampled["points_lost"] == Json::array({nullptr, nullptr}));
    CHECK(sampled["moves"][1]["value"].is_null());
    CHECK(sampled["moves"][1]["expected"].is_number());
    CHECK(sampled["winner_proved_from"].is_null());
}

TEST_CASE("review and stats name the opening") {
    const Cli cli;
    const std::vector<std::string> review{"review", "othello", "-", "--ai", "alphabeta:depth=1"};
    CHECK(cli.one_json(review, "d3c3")["opening"] == "Diagonal");
    CHECK(cli.one_json(review, "d3")["opening"].is_null());
    CHECK_THAT(cli.text(review, "f5d6c3d3c4"), mentions("Opening: Tiger"));

    // Each of White's three replies has a name.
    cli.text({"play", "othello", "--ai", "random"}, "f5\nresign\n");
    const Json row = cli.one_json({"stats", "--openings"});
    CHECK(row["opening"].is_string());
    CHECK(row["losses"] == 1);
    CHECK(row["points_lost"].is_null());
    CHECK_THAT(cli.text({"stats"}), mentions(row["opening"].get<std::string>() + " Opening"));
}

TEST_CASE("review grades no dealt move, whether it is told or the file says so") {
    const auto first_graded = [](const std::string& input, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"review", "othello", "-", "--ai", "alphabeta:depth=1"});
        const Json moves = Cli().one_json(arguments, input)["moves"];
        return std::ranges::count_if(moves,
                                     [](const Json& move) { return move["grade"].is_null(); });
    };
    const std::string moves = "f5 f4 g3 g6 e3 f2 d2 c5 c4 b3";
    CHECK(first_graded(moves, {}) == 0);
    CHECK(first_graded(moves, {"--from-move", "9"}) == 8);
    CHECK(first_graded(moves, {"--from-move", "99"}) == 10);
    CHECK(first_graded("[Variant \"XOT\"]\n\n" + moves, {}) == 8);
    CHECK(first_graded("[Variant \"XOT\"]\n\n" + moves, {"--from-move", "1"}) == 0);
    CHECK(first_graded(
              R"({"position":{"startPos":"F5F4G3G6E3F2D2C5","moves":[{"m":"C4"},{"m":"B3"}]}})",
              {}) == 8);
}

TEST_CASE("review counts a pass as forced, and goes on past a bad game") {
    const ProcessResult result =
        Cli().run({"review", "othello", "-", "--json", "--ai", "othello-engine:depth=3"},
                  "f5 a1\nf5d6c7f3d3c6b6c2b1b7a8g2\n");
    CHECK(result.status == 1);
    const std::vector<Json> games = json_lines(result.output);
    CHECK(games.at(0).contains("error"));
    CHECK(games.at(1)["moves"][11]["move"] == "pass");
    CHECK(games.at(1)["moves"][11]["grade"] == "forced");
    CHECK(games.at(1)["moves"][11]["loss"] == 0);
}

TEST_CASE("review of a damaged record says so, and keeps the moves before the damage") {
    const ProcessResult result = Cli().run(
        {"review", tictactoe, "-", "--json"},
        R"({"format":"kansosen-record","version":1,"id":"3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84",)"
        R"("game":"weighted-tictactoe","rules_version":1,"options":{},"start":"0 0 0 0 1 0 0 0 0",)"
        R"("moves":["a1","b2","b2","c3"]})");
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions("b2"));
    const Json game = json_lines(result.output).at(0);
    CHECK(game["moves"].size() == 2);
    CHECK(game["moves"][0]["grade"] == "blunder");
    CHECK(game.contains("error"));
}

TEST_CASE("review keeps what it has when the analyst fails, and refuses one that only chooses") {
    const Cli cli;
    drop_library("weary_analyst", cli.path(""));
    const ProcessResult result =
        cli.run({"review", tictactoe, "-", "--json", "--ai", "weary-analyst"}, cornered_puzzle);
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions("stopped at move 7") && mentions("Too tired"));
    const Json moves = json_lines(result.output).at(0)["moves"];
    CHECK(moves[5]["grade"].is_null());
    CHECK(moves[7]["grade"] == "best");
    CHECK_THAT(cli.bad_input({"review", tictactoe, "-", "--ai", "random"}, cornered_puzzle),
               mentions("cannot value"));
}

} // namespace kansosen::test
