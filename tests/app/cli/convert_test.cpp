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

TEST_CASE_METHOD(Cli, "convert --normalise starts each Othello game with f5") {
    const std::string images = "f5d6c3\nd3c5f6\nc4e3f6\ne6f4c3\n";
    const std::string records = text({"convert", "othello", "-", "--to", "native"}, images);
    for (const std::string& input : {images, records}) {
        CHECK(text({"convert", "othello", "-", "--to", "transcript", "--normalise"}, input) ==
              "f5d6c3\nf5d6c3\nf5d6c3\nf5d6c3\n");
    }
    const std::string noted = text({"convert", "othello", "-", "--to", "native"},
                                   "[Black \"A\"]\n\n1. d3 c5 {Perpendicular} 2. f6\n");
    CHECK_THAT(text({"convert", "othello", "-", "--to", "sgf", "--normalise"}, noted),
               mentions("W[d6]C[Perpendicular]"));
}

TEST_CASE_METHOD(Cli, "convert says what the format does not keep") {
    const std::string game = "[Site \"Oslo\"]\n[Black \"Ann\"]\n1. f5 d6 (1... f6) *\n";
    const auto told = [&](const char* format, const std::string& more = "") {
        return run({"convert", "othello", "-", "--to", format}, game + more).errors;
    };
    CHECK(told("pgn") + told("sgf") + told("native") == "");
    CHECK_THAT(told("ggf"), mentions("Not kept as ggf: variations; Site\n"));
    CHECK_THAT(told("board"), mentions("the moves; variations; the players' names"));
    const std::string noted = "[Black \"Bo\"]\n1. f5 {Hm [%emt 0:00:02] [%eval 1]} *";
    CHECK_THAT(told("pgn", noted), mentions("Not kept as pgn: remarks such as evaluations\n"));
    CHECK_THAT(told("ggf", noted), mentions("comments") && !mentions("times"));
    CHECK_THAT(told("sgf", noted), mentions("times") && !mentions("comments"));
}

TEST_CASE_METHOD(Cli, "convert reads archives, and names what it skips") {
    const std::string archive = KANSOSEN_TESTS_DIR "/plugins/formats/samples/club.zip";
    const ProcessResult packed = run({"convert", "othello", archive, "--to", "transcript"});
    CHECK(packed.output == "f5d6\nf5f6\nd3c5\n");
    CHECK(packed.status == 0);
    CHECK_THAT(packed.errors, mentions("club.zip/README: There is no game"));
    CHECK_THAT(run({"convert", "othello", "-", "--to", "transcript"}, "f5d6\nc3 was next").errors,
               mentions("line 2: \"c3\""));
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
