#include "cli.hpp"

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "analyse values every move of the standard start") {
    const Json analysis = one_json({"analyze", "othello", "--ai", "alphabeta:depth=3"});
    CHECK(analysis.at("position") == othello_start);
    CHECK(analysis.at("to_move") == 0);
    CHECK(analysis.at("nodes") > 0);
    CHECK(analysis.at("seconds") > 0);
    REQUIRE(analysis.at("moves").size() == 4);
    CHECK(analysis.at("best") == analysis.at("moves").at(0).at("move"));
    for (const Json& move : analysis.at("moves")) {
        CHECK(move.at("value").is_number());
        CHECK(move.at("proof") == "estimate");
        CHECK(move.at("outcome").is_null());
        CHECK(move.at("line").at(0) == move.at("move"));
    }
}

TEST_CASE_METHOD(Cli, "analyse takes a forced pass as a move, and prints whole values whole") {
    const Json analysis =
        one_json({"analyse", "othello", "--exact", "--position", black_must_pass});
    CHECK(analysis.at("best") == "pass");
    const Json& pass = analysis.at("moves").at(0);
    CHECK(pass.at("value").dump() == "-64");
    CHECK(pass.at("unit") == "points");
    CHECK(pass.at("bound") == "exact");
    CHECK(pass.at("proof") == "margin");
    CHECK(pass.at("outcome") == "loss");
    CHECK(pass.at("line") == Json{"pass", "c1"});
}

TEST_CASE_METHOD(Cli, "analyse gives no value for a game decided outright") {
    const Arguments asked{"analyse", tictactoe,     "--position", one_to_nine,
                          "--moves", "a1 a2 b1 b2", "--best"};
    const Json analysis = one_json(asked);
    CHECK(analysis.at("position") == "1 2 3 4 5 6 7 8 9 XX-OO----");
    REQUIRE(analysis.at("moves").size() == 1);
    const Json& best = analysis.at("moves").at(0);
    CHECK(best.at("move") == "c1");
    CHECK(best.at("outright") == true);
    CHECK(best.at("value").is_null());
    CHECK(best.at("outcome") == "win");
    CHECK_THAT(text(asked), mentions("Best is top right. Red wins with three in a row"));
}

TEST_CASE_METHOD(Cli, "analyse has no best move for a finished game") {
    const Json analysis = one_json({"analyse", "othello", "--moves", shortest_game});
    CHECK(analysis.at("to_move").is_null());
    CHECK(analysis.at("best").is_null());
    CHECK(analysis.at("moves") == Json::array());
}

TEST_CASE_METHOD(Cli, "analyse plays the moves after a position in --positions") {
    const auto after = [&](const std::string& sequel) {
        return run(
            {"analyse", "othello", "--positions", "-", "--json", "--ai", "alphabeta:depth=1"},
            othello_start + sequel);
    };
    CHECK(json_lines(after("; f5 d6 c3").output).at(0).at("to_move") == 1);
    CHECK(after("; F5:+0; D3:+0;").errors.empty());
    CHECK_THAT(after("; f5 a1").errors, mentions("line 1: Move 2"));
    CHECK(after("; problem one").status == 0);
    CHECK_THAT(after("; problem one").errors, mentions("\"problem one\" was not read"));
}

TEST_CASE_METHOD(Cli, "analyse reports a bad line of --positions and goes on") {
    const ProcessResult result =
        run({"analyse", "othello", "--positions", "-", "--json", "--ai", "alphabeta:depth=1"},
            std::string("% A comment\r\n") + black_must_pass + "; PS:-64;\r\nXO X\r\n\r\n" +
                othello_start);
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions("line 3"));
    const std::vector<Json> lines = json_lines(result.output);
    REQUIRE(lines.size() == 3);
    CHECK(lines[0].at("position") == black_must_pass);
    CHECK(lines[1].at("index") == 2);
    CHECK(lines[1].contains("error"));
    CHECK(lines[2].at("position") == othello_start);
}

TEST_CASE_METHOD(Cli, "analyse repeats unless the seed changes") {
    const auto moves = [&](Arguments more) {
        more.insert(more.begin(), {"analyse", "othello", "--ai", "mcts:nodes=200"});
        return one_json(more).at("moves");
    };
    CHECK(moves({}) == moves({}));
    CHECK(moves({}) != moves({"--seed", "1"}));
}

TEST_CASE_METHOD(Cli, "analyse says what it cannot do") {
    CHECK_THAT(bad_input({"analyse", tictactoe}), mentions("--position"));
    CHECK_THAT(bad_input({"analyse", "othello", "--moves", "f5 f5"}), mentions("Move 2"));
    CHECK_THAT(bad_input({"analyse", "othello", "--positions", "-"}), mentions("empty"));
    CHECK_THAT(bad_input({"analyse", "othello", "--ai", "alphabeta:level=99"}), mentions("level"));
    CHECK_THAT(bad_input({"analyse", "othello", "--ai", "random"}), mentions("--best"));
    const Json choice = one_json({"analyse", "othello", "--ai", "random", "--best"});
    CHECK(choice.at("best").is_string());
    CHECK(choice.at("moves").at(0).at("value").is_null());
}

} // namespace kansosen::test
