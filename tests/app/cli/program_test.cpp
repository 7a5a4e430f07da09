// What every command shares, and the small ones: plugins, new and perft.
#include "cli.hpp"

#include "core/base/files.hpp"
#include "core/loading/library_loader.hpp"

#include <set>

namespace kansosen::test {

TEST_CASE_METHOD(Cli, "Help and the version go to standard output") {
    CHECK(text({"--version"}) == "kansosen-cli " KANSOSEN_VERSION "\n");
    const std::string help = text({"--help"});
    for (const char* command :
         {"plugins", "new", "play", "replay", "analyse", "perft", "match", "stats"}) {
        CHECK_THAT(help, mentions(command));
        CHECK_THAT(text({command, "--help"}), mentions(std::string("kansosen-cli ") + command));
    }
}

TEST_CASE_METHOD(Cli, "Perft counts with and without the games that ended sooner") {
    const Json counts = json({"perft", "shogi-5x5", "5"}).at(0);
    CHECK(counts["at_depth"] == 533'203);
    CHECK(counts["leaves"] == 533'204);
}

TEST_CASE_METHOD(Cli, "Bad usage has status 2 and names the cause") {
    CHECK_THAT(bad_usage({}), mentions("Name a command"));
    CHECK_THAT(bad_usage({"dance"}), mentions("no command \"dance\""));
    CHECK_THAT(bad_usage({"new"}), mentions("GAME"));
    CHECK_THAT(bad_usage({"new", "othello", "--sed", "1"}), mentions("--sed"));
    CHECK_THAT(bad_usage({"new", "othello", "--count", "0"}), mentions("--count"));
    CHECK_THAT(bad_usage({"perft", "othello"}), mentions("DEPTH"));
    CHECK_THAT(bad_usage({"perft", "othello", "-1"}), mentions("-1"));
    CHECK_THAT(bad_usage({"perft", "othello", "2x"}), mentions("whole number"));
    CHECK_THAT(bad_usage({"play", "othello", "--side", "left"}), mentions("first, second"));
    CHECK_THAT(bad_usage({"analyse", "othello", "--position", othello_start, "--positions", "-"}),
               mentions("excludes"));
}

TEST_CASE_METHOD(Cli, "Unknown ids and bad options have status 1") {
    CHECK_THAT(bad_input({"new", "chess"}), mentions("no game \"chess\""));
    CHECK_THAT(bad_input({"stats", "chess"}), mentions("no game \"chess\""));
    CHECK_THAT(bad_input({"play", "othello", "--ai", "hal"}), mentions("no AI \"hal\""));
    CHECK_THAT(bad_input({"new", tictactoe, "--option", "puzzle=evil"}), mentions("easy, normal"));
    CHECK_THAT(bad_input({"new", tictactoe, "--option", "size=4"}), mentions("\"size\""));
    CHECK_THAT(bad_input({"new", tictactoe, "--option", "puzzle"}), mentions("KEY=VALUE"));
    CHECK_THAT(bad_input({"perft", tictactoe, "1", "--position", "2 2 3 4 5 6 7 8 9"}),
               mentions("even"));
}

TEST_CASE_METHOD(Cli, "Output that is lost is a failure") {
#ifdef __linux__ // It needs /dev/full.
    const ProcessResult full = run({"new", "othello"}, "", Output::full_disk);
    CHECK(full.status == 1);
    CHECK_THAT(full.errors, mentions("No space left"));
    CHECK(run({"--help"}, "", Output::full_disk).status == 1);
#endif

    const ProcessResult piped =
        run({"new", "othello", "--count", "1000000000"}, "", Output::closed_pipe);
    CHECK(piped.status == 1);
    CHECK(piped.errors.empty());
}

TEST_CASE_METHOD(Cli, "--json works before and after the command") {
    CHECK(json_lines(text({"--json", "new", "othello"})) == json({"new", "othello"}));
    CHECK(one_json({"new", "othello"}) == Json{{"position", othello_start}});
}

TEST_CASE_METHOD(Cli, "plugins lists what was loaded and what was refused") {
    const std::string broken = "libbroken" + library_extension();
    write_file_atomically(path("plugins/" + broken), "not a library");
    std::set<std::string> found;
    std::vector<std::string> refused;
    for (const Json& entry : json({"plugins"})) {
        CHECK(std::filesystem::exists(entry.at("path").get<std::string>()));
        if (entry.contains("error")) {
            refused.push_back(entry.at("path"));
        } else {
            found.insert(entry.at("kind").get<std::string>() + " " +
                         entry.at("id").get<std::string>());
        }
    }
    for (const char* expected : {"game othello", "ai random", "ai alphabeta", "store sqlite"}) {
        CHECK(found.contains(expected));
    }
    CHECK(refused == Arguments{path("plugins/" + broken)});
    CHECK_THAT(text({"plugins"}), mentions("puzzle=easy|normal|hard") && mentions(broken));
}

TEST_CASE_METHOD(Cli, "Arguments, file names and output are UTF-8") {
    const std::string file = path("棋譜 é.txt");
    write_file_atomically(path_from_utf8(file), shortest_game);
    CHECK(json({"replay", "othello", file}).size() ==
          json({"replay", "othello", "-"}, shortest_game).size());
    CHECK_THAT(bad_input({"new", R"(囲碁 \" *\)"}), mentions(R"(no game "囲碁 \" *\")"));
}

TEST_CASE_METHOD(Cli, "new repeats for a seed and gives different boards") {
    const auto boards = [&](const char* seed) {
        return json(
            {"new", "--option", "puzzle=easy", tictactoe, "--seed", seed, "--count", "010"});
    };
    std::vector<Json> all = boards("1");
    CHECK(all == boards("1"));
    std::ranges::copy(boards("2"), std::back_inserter(all));
    CHECK(std::set(all.begin(), all.end()).size() == 20);
    CHECK(text({"new", tictactoe}) != text({"new", tictactoe}));
}

TEST_CASE_METHOD(Cli, "perft counts a pass as a ply and a finished game as a leaf") {
    const auto leaves = [&](const Arguments& arguments) {
        return one_json(arguments).at("leaves");
    };
    CHECK(leaves({"perft", "othello", "0"}) == 1);
    CHECK(leaves({"perft", "othello", "7"}) == 55092);
    CHECK(leaves({"perft", tictactoe, "9"}) == 255168);
    CHECK(leaves({"perft", "othello", "5", "--position", black_must_pass}) == 1);
    CHECK(one_json({"perft", "othello", "1"}).at("seconds").is_number());
    CHECK_THAT(text({"perft", "othello", "6"}), mentions("8,200"));
}

TEST_CASE_METHOD(Cli, "A position may start with a dash") {
    for (const auto& [game, position] :
         {std::pair<std::string, std::string>{"othello", othello_start},
          {tictactoe, "-1 2 3 4 5 6 7 8 9"}}) {
        CHECK(one_json({"perft", game, "1", "--position", position}).at("position") == position);
        CHECK(one_json({"perft", "--position=" + position, game, "1"}).at("position") == position);
    }
}

} // namespace kansosen::test
