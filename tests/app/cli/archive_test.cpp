#include "cli.hpp"

#include "core/base/files.hpp"

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "archive adds, lists and removes files, and explore counts", "[archive]") {
    const std::string zip = KANSOSEN_TESTS_DIR "/plugins/formats/samples/club.zip";
    write_file_atomically(path_from_utf8(path("short.txt")),
                          std::string(shortest_game) + "\nf5 a1\nf5f6\n");
    const ProcessResult added =
        run({"archive", "add", "othello", zip, path("gone.txt"), path("short.txt"), "--json"});
    CHECK(added.status == 1);
    CHECK_THAT(added.errors, mentions("gone.txt") && mentions("game 2, line 2: Move 2"));
    REQUIRE(json_lines(added.output).size() == 2);
    CHECK(json({"archive", "list"}).at(1) ==
          Json({{"name", "short.txt"}, {"game", "othello"}, {"games", 2}}));
    CHECK(one_json({"archive", "remove", "club.zip"})["name"] == "club.zip");

    const Json answer = one_json({"explore", "othello", "--moves", "f5", "--list", "5"});
    CHECK(answer["games"] == 2);
    CHECK(answer["opening"].is_null());
    CHECK(answer["moves"][0] == Json::parse(R"({"move": "d6", "games": 1, "wins": 0, "draws": 0,
                                                "losses": 1, "twins": []})"));
    CHECK(answer["list"][1]["moves"][0] == "e6");
    CHECK(answer["list"][1]["move"] == "d6");
    CHECK(one_json({"explore", "othello", "--moves", "f5f6"})["opening"] == "Diagonal");
    CHECK_THAT(text({"explore", "othello", "--list", "1"}), mentions("Results for Black"));

    CHECK_THAT(bad_input({"archive", "remove", "club.zip"}), mentions("no file \"club.zip\""));
    CHECK_THAT(bad_input({"explore", tictactoe}), mentions("--position"));
    CHECK_THAT(bad_usage({"archive", "add", "othello"}), mentions("GAME FILE..."));
    CHECK_THAT(bad_usage({"explore", "othello", "--side", "first"}), mentions("--player"));
}

TEST_CASE_METHOD(Cli, "The player's own games are in the archive", "[archive]") {
    CHECK(json({"archive", "list"}).empty());
    for (int game = 0; game < 2; ++game) {
        text({"play", "othello", "--ai", "random", "--seed", "1"}, "f5\nresign\n");
    }
    CHECK(one_json({"archive", "list"}) ==
          Json({{"name", "my-games"}, {"game", "othello"}, {"games", 2}}));
    text({"archive", "add", "othello", "-", "--name", "club"}, "d3c5");
    CHECK(one_json({"explore", "othello"})["games"] == 3);
    CHECK(one_json({"explore", "othello", "--source", "my-games"})["losses"] == 2);
    CHECK(one_json({"explore", "othello", "--player", "you", "--side", "first"})["games"] == 2);
    CHECK_THAT(bad_input({"archive", "remove", "my-games"}), mentions("always"));
}

} // namespace kansosen::test
