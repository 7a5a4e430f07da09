#include "core/base/unicode.hpp"
#include "engines.hpp"

namespace kansosen::test {
namespace {

std::string answers_to(const std::string& script, const std::string& ai = "alphabeta") {
    const TemporaryFolder data;
    const ProcessResult result = run_cli(data, {"nboard", "--ai", ai, "--seed", "1"}, script);
    CAPTURE(result.errors);
    REQUIRE(result.status == 0);
    return result.output;
}

// What follows `start` on each line that begins with it.
std::vector<std::string> lines_after(const std::string& start, const std::string& output) {
    std::vector<std::string> found;
    for (const std::string_view line : split(output, '\n')) {
        if (line.starts_with(start)) {
            found.emplace_back(line.substr(start.size()));
        }
    }
    return found;
}

std::string set_game_from(std::string position, const std::string& moves = "") {
    std::ranges::replace(position, 'X', '*');
    return "set game (;GM[Othello]TY[8]BO[8 " + position + "]" + moves + ";)\n";
}

TEST_CASE("A script that closes its input gets every answer, from the best AI by default") {
    const TemporaryFolder data;
    const ProcessResult result =
        run_cli(data, {"nboard"},
                "\xEF\xBB\xBFnboard 2\r\nset depth 4\r\nset contempt 0\r\nping 7\r\n\r\nlearn\r\n" +
                    set_game_from(one_move_left) + "go\ngo");
    CHECK(result.status == 0);
    const std::string best = plugins().opponents_for(othello_game()).front().id();
    CHECK(result.output.starts_with("set myname Kansosen-" + best + "\npong 7\nlearned\n"));
    const std::vector<std::string> moves = lines_after("=== ", result.output);
    REQUIRE(moves.size() == 2); // "go" does not play its move.
    CHECK(moves[1].starts_with("C1/64.00/"));
}

TEST_CASE("Games are read as programs write them") {
    const std::string to_the_pass = "B[F5]W[F6]B[D3]W[G5]B[H5]W[H4]B[F7]W[C5]B[B5]W[H6]";
    const std::string wanted = answers_to("move f5\nmove F6/0.5/1\nmove d3\nmove g5\nmove h5\n"
                                          "move h4\nmove f7\nmove c5\nmove b5\nmove h6\n"
                                          "move PA\nmove f4\nset depth 1\nhint 60\n");
    const std::string game = GENERATE_COPY(
        "(;GM[Othello]" + to_the_pass + "B[PA]W[F4];)",
        "1 (;GM[othello]PB[A (b;) c]XY[]TY[s8r4]BO[8 -------- -------- --------  ---O*--- ---*O--- "
        "-------- -------- -------- *] " +
            to_the_pass + "W[f4/-1.00/0.4];)");
    const std::string got = answers_to("set game " + game + "\nset depth 1\nhint 60\n");
    CHECK(lines_after("search ", got).size() > 2);
    CHECK(lines_after("search ", got) == lines_after("search ", wanted));
}

TEST_CASE("A pass is PA, and a solved value is 100%") {
    const std::string output =
        answers_to(set_game_from(pass_then_end) + "set depth 4\nhint 1\ngo\n");
    CHECK_THAT(output, mentions("search PA-C1 -64.00 0 100%\n"));
    CHECK_THAT(output, mentions("=== PA/-64.00/"));
}

TEST_CASE("The depth is the GUI's, unless the AI is given its own") {
    const auto last_hint = [](const std::string& ai) {
        return lines_after("search ", answers_to("set depth 3\ngo\n", ai)).back();
    };
    CHECK(last_hint("alphabeta").ends_with(" 0 3"));
    CHECK(last_hint("alphabeta:depth=2").ends_with(" 0 2"));
    CHECK(last_hint("alphabeta:level=1").ends_with(" 0 1"));
}

TEST_CASE("Any AI plays and gives hints") {
    const std::string output =
        answers_to("set depth 1\nhint 4\ngo\n", GENERATE("random", "mcts:nodes=200"));
    CHECK(lines_after("search ", output).size() >= 4);
    CHECK(lines_after("=== ", output).size() == 1);
}

TEST_CASE("A search that would take years ends at a ping, at quit and when nobody listens") {
    const std::string output = answers_to("set depth 60\nhint 4\nping 1\ngo\nping 2\n");
    CHECK_THAT(output, mentions("status\npong 1\n"));
    CHECK(lines_after("=== ", output).size() == 1);
    CHECK(output.ends_with("pong 2\n"));

    CHECK(lines_after("=== ", answers_to("set depth 60\ngo\nquit\ngo\n")).size() == 1);

    const TemporaryFolder data;
    CHECK(run_cli(data, {"nboard"}, "set depth 60\ngo\n", Output::closed_pipe).status == 1);
}

TEST_CASE("More commands than can wait are all answered") {
    std::string script;
    for (int number = 0; number < 3000; ++number) {
        script += "ping " + std::to_string(number) + "\n";
    }
    CHECK(lines_after("pong ", answers_to(script)).size() == 3000);
}

TEST_CASE("analyze values every position for Black") {
    const std::string output =
        answers_to(set_game_from(pass_then_end, "B[PA]W[C1]B[PA]") + "set depth 4\nanalyze\ngo\n");
    CHECK(lines_after("analysis ", output) ==
          std::vector<std::string>{"2 -64.00", "1 -64.00", "0 -64.00"});
    CHECK(output.ends_with("status The game is over\n"));
}

TEST_CASE("Bad input gets a status line and changes nothing") {
    const auto [line, message] = GENERATE(table<std::string, const char*>({
        {"move a1", "a1"},
        {"move PA", "pass"},
        {"set depth deep", "not a whole number"},
        {"hint -1", "not between"},
        {"set game f5d6", "starts with"},
        {"set game (;GM[Othello]B[F5]W[D", "cut short"},
        {"set game (;GM[Othello]B[F5]W[A1];)", "a1"},
        {"set game (;GM[Othello]W[F5];)", "wrong colour"},
        {"set game (;GM[Chess];)", "not Othello"},
        {"set game (;TY[10];)", "size is 10"},
        {"set game (;TY[8a];)", "anti game"},
        {"set game (;BO[8 *O- *];)", "64 squares"},
        {std::string("\xFF\x1b\0x", 4), "unknown command"},
        {std::string(100'000, 'x'), "more than 65536 bytes"},
    }));
    const std::string output = answers_to(set_game_from(one_move_left) + line + "\ngo\n");
    const std::vector<std::string> statuses = lines_after("status ", output);
    REQUIRE(statuses.size() == 1);
    CHECK_THAT(statuses[0], mentions(message));
    CHECK(is_utf8(output));
    CHECK_THAT(output, mentions("=== C1/"));
}

TEST_CASE("An AI that cannot play is refused at once") {
    const TemporaryFolder data;
    const ProcessResult result = run_cli(data, {"nboard", "--ai", "random:level=2"}, "ping 1\n");
    CHECK(result.status == 1);
    CHECK(result.output.empty());
    CHECK_THAT(result.errors, mentions("has no level 2"));
}

} // namespace
} // namespace kansosen::test
