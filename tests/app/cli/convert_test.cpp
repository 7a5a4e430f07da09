#include "cli.hpp"

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "convert writes what replay and review read") {
    const std::string games =
        "[Black \"A]nn\"]\n[White \"高橋\"]\n1. f5 d6 2. c3 40-24\n[Event \"B\"]\nd3 *";
    const std::vector<Json> expected = json({"replay", "othello", "-"}, games);
    CHECK(expected.at(0).at("names") == Json::array({"A]nn", "高橋"}));
    for (const std::string format : {"native", "ggf", "SGF", "pgn"}) {
        const std::string converted = text({"convert", "othello", "-", "--to", format}, games);
        const std::vector<Json> again = json({"replay", "othello", "-"}, converted);
        CHECK(again == expected);
        CHECK(json({"review", "othello", "-", "--ai", "alphabeta:depth=1"}, converted).size() == 2);
    }
    CHECK(text({"convert", "othello", "-", "--to", "transcript"}, games) == "f5d6c3\nd3\n");
}

TEST_CASE_METHOD(Cli, "convert reports a bad game and writes the rest") {
    const ProcessResult result =
        run({"convert", "othello", "-", "--to", "transcript"}, "f5 d6\nf5 a1\nd3 c5\n");
    CHECK(result.status == 1);
    CHECK(result.output == "f5d6\nd3c5\n");
    CHECK_THAT(result.errors, mentions("game 2, line 2: Move 2, \"a1\""));
}

TEST_CASE_METHOD(Cli, "convert names the formats that a game has") {
    const ProcessResult result = run({"convert", "kalah", "-", "--to", "ggf"}, "");
    CHECK(result.status == 2);
    CHECK_THAT(result.errors, mentions("transcript, native"));
}

} // namespace kansosen::test
