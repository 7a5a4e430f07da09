#include "cli.hpp"

#include "core/base/files.hpp"
#include "core/base/identity.hpp"
#include "core/record/record.hpp"

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "replay gives each game's moves, position and result") {
    const std::vector<Json> games =
        json({"replay", "othello", "-"}, std::string("F5d6\n\n# A comment\n") + shortest_game);
    REQUIRE(games.size() == 2);
    CHECK(games[0].at("moves") == Json{"f5", "d6"});
    CHECK(games[0].at("position") ==
          "---------------------------OX------OXX-----O-------------------- X");
    CHECK(games[0].at("to_move") == 0);
    CHECK(games[0].at("score") == Json{3, 3});
    CHECK(games[0].at("winner").is_null());
    CHECK(games[1].at("to_move").is_null());
    CHECK(games[1].at("score") == Json{64, 0});
    CHECK(games[1].at("winner") == 0);
    CHECK_FALSE(games[1].contains("stated_result"));
    CHECK_THAT(text({"replay", "othello", "-"}, shortest_game), mentions("Black wins 64–0"));
}

TEST_CASE_METHOD(Cli, "replay adds a forced pass between moves, but not after the last") {
    const std::string start = std::string(black_must_pass) + " ;";
    CHECK(one_json({"replay", "othello", "-"}, start + "c1").at("moves") == Json{"pass", "c1"});
    const Json waiting = one_json({"replay", "othello", "-"}, start);
    CHECK(waiting.at("moves") == Json::array());
    CHECK(waiting.at("to_move") == 0);
}

TEST_CASE_METHOD(Cli, "replay reports a bad game and goes on") {
    const ProcessResult result = run({"replay", "othello", "-", "--json"}, "f5\n\nf5 a1\nd3\n");
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions("line 3"));
    const std::vector<Json> games = json_lines(result.output);
    REQUIRE(games.size() == 3);
    CHECK(games[1].at("index") == 2);
    CHECK_THAT(games[1].at("error").get<std::string>(), mentions("Move 2, \"a1\""));
    CHECK(games[2].at("moves") == Json::array({"d3"}));
}

TEST_CASE_METHOD(Cli, "replay keeps a stated result apart from the board's") {
    const auto replayed = [&](const Ending& ending) {
        return one_json({"replay", "othello", "-"}, write_record({.id = new_uuid(),
                                                                  .game = "othello",
                                                                  .start = othello_start,
                                                                  .moves = {"f5"},
                                                                  .ending = ending}));
    };
    const Json resigned = replayed({.kind = Ending::Kind::resigned, .winner = 1});
    CHECK(resigned.at("winner").is_null());
    CHECK(resigned.at("to_move") == 1);
    CHECK(resigned.at("stated_result") ==
          Json{{"kind", "resigned"}, {"winner", 1}, {"score", nullptr}});

    const Json stated = replayed({Ending::Kind::stated, 0, Scores{40, 24}});
    CHECK(stated.at("score") == Json{4, 1});
    CHECK(stated.at("stated_result").at("score") == Json{40, 24});
}

TEST_CASE_METHOD(Cli, "replay reads any encoding and line ending") {
    const std::vector<Json> expected = json({"replay", "othello", "-"}, "f5 d6\nd3\n");
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("f5 d6\r\nd3\r\n")) {
        utf16 += {letter, '\0'};
    }
    for (const std::string& content :
         Arguments{utf16, "\uFEFFf5 d6\r\nd3", "f5 d6\rd3\r", "ｆ５　ｄ６\nＤ３\n"}) {
        write_file_atomically(path("games.txt"), content);
        CHECK(json({"replay", "othello", path("games.txt")}) == expected);
    }
}

TEST_CASE_METHOD(Cli, "replay skips a spreadsheet's empty rows and cells") {
    CHECK(one_json({"replay", "othello", "-"}, ";;\nf5 d6\n,\n").at("moves") == Json{"f5", "d6"});
    CHECK(
        one_json({"replay", tictactoe, "-"}, std::string(one_to_nine) + ";a1;b2;\n;").at("moves") ==
        Json{"a1", "b2"});
}

TEST_CASE_METHOD(Cli, "replay does not take a board that was cut short for a game") {
    CHECK_THAT(bad_input({"replay", "othello", "-"}, "-----------"), mentions("64 squares"));
}

TEST_CASE_METHOD(Cli, "A message does not pass on a file's control characters") {
    CHECK_THAT(bad_input({"replay", "othello", "-"}, "\x1b[2J ; f5"),
               mentions("line 1") && !mentions("\x1b"));
}

TEST_CASE_METHOD(Cli, "replay refuses a file that it cannot use, naming it") {
    const std::string file = path("games.txt");
    CHECK_THAT(bad_input({"replay", "othello", file}), mentions(file) && mentions("No such file"));
    CHECK_THAT(bad_input({"replay", "othello", path("")}), mentions("directory"));
    CHECK_THAT(bad_input({"replay", "othello", "-"}, " \n"), mentions("empty"));
    write_file_atomically(file, std::string(9, '\0'));
    CHECK_THAT(bad_input({"replay", "othello", file}), mentions(file) && mentions("binary"));
    std::filesystem::resize_file(file, (64U << 20U) + 1);
    CHECK_THAT(bad_input({"replay", "othello", file}), mentions("limit"));
}

} // namespace kansosen::test
