// The play command, and the statistics that it leaves.
#include "cli.hpp"

#include "core/base/files.hpp"

namespace kansosen::test {
namespace {

const Arguments against_random{"play", "othello", "--ai", "random", "--seed", "3"};

// Trying every square in turn, over and over, finishes any game.
std::string every_square(char last_column, char last_row, int rounds) {
    std::string input;
    for (int round = 0; round < rounds; ++round) {
        for (char column = 'a'; column <= last_column; ++column) {
            for (char row = '1'; row <= last_row; ++row) {
                input += {column, row, '\n'};
            }
        }
    }
    return input;
}

int games_in(const Json& counts) {
    return counts.at("wins").get<int>() + counts.at("draws").get<int>() +
           counts.at("losses").get<int>();
}

} // namespace

TEST_CASE_METHOD(Cli, "A game played to its end repeats for a seed and is counted") {
    const std::string transcript = text(against_random, every_square('h', '8', 40));
    CHECK(transcript == text(against_random, every_square('h', '8', 40)));
    const Json row = one_json({"stats", "othello"});
    CHECK(row.at("game") == "othello");
    CHECK(row.at("ai") == "random");
    CHECK(row.at("level") == 1);
    CHECK(games_in(row) == 2);
    CHECK(row.at("wins") == (transcript.find("You win") != std::string::npos ? 2 : 0));
    CHECK(json({"stats", tictactoe}).empty());
}

TEST_CASE_METHOD(Cli, "play explains itself and survives mistakes") {
    const ProcessResult result =
        run(against_random, "help\n\nundo\na1\n\xFF\nmoves\n Ｆ５ \r\nundo\n");
    CHECK(result.status == 0);
    CHECK_THAT(result.output, mentions("4 . . * O X . . .") && mentions("resign") &&
                                  mentions("You can play: c4 d3 e6 f5") &&
                                  mentions("You played f5") && mentions("You took back f5"));
    CHECK_THAT(result.errors, mentions("no move of yours") && mentions("\"a1\" is not a legal"));
}

TEST_CASE_METHOD(Cli, "play announces passes, and does not count a game from a set-up position") {
    const ProcessResult result =
        run({"play", "othello", "--ai", "random", "--position", black_must_pass});
    CHECK_THAT(result.output, mentions("You have no move and pass") && mentions("White wins 64–0"));
    CHECK_THAT(result.errors, mentions("not be saved or counted"));
    CHECK(json({"stats"}).empty());
}

TEST_CASE_METHOD(Cli, "A puzzle shows its board before it asks for the side") {
    const std::string transcript =
        text({"play", tictactoe, "--position", one_to_nine}, "both\nsecond\nquit\n");
    CHECK(transcript.find("7   8   9") < transcript.find("first or second"));
    CHECK_THAT(transcript, mentions("You are Blue") && mentions("Red played"));
    CHECK_THAT(text({"play", tictactoe, "--side", "first"}, "Top Left\n"),
               mentions("You played top left") && !mentions("first or second"));
}

TEST_CASE_METHOD(Cli, "An unfinished game can be resumed, unless nothing was played") {
    text(against_random);
    CHECK_THAT(bad_input({"play", "othello", "--resume"}), mentions("no unfinished game"));
    CHECK_THAT(text(against_random, "f5\n"), mentions("--resume"));
    CHECK_THAT(text({"play", "othello", "--resume"}, "undo\nresign\n"),
               mentions("You took back f5") && mentions("You resigned"));
    CHECK(one_json({"stats"}).at("assisted").at("losses") == 1);
}

TEST_CASE_METHOD(Cli, "stats keeps assisted games and variants apart") {
    CHECK_THAT(text({"stats"}), mentions("No results yet"));
    const auto play = [&](const char* option, const char* input) {
        return text({"play", tictactoe, "--ai", "random", "--option", option}, input);
    };
    play("puzzle=easy", "first\nresign\n");
    play("puzzle=hard", "first\nresign\n");
    CHECK_THAT(play("puzzle=easy", "first\nhint\nresign\n"), mentions("Best is"));

    const Json row = one_json({"stats"});
    CHECK(row.at("losses") == 2);
    CHECK(row.at("assisted") == Json{{"wins", 0}, {"draws", 0}, {"losses", 1}});
    REQUIRE(row.at("variants").size() == 2);
    CHECK(row.at("variants").at(0).at("variant") == "puzzle=easy");
    CHECK(row.at("variants").at(0).at("losses") == 1);
    CHECK(games_in(row.at("variants").at(1).at("assisted")) == 0);
    CHECK_THAT(text({"stats"}), mentions("puzzle=hard") && mentions("0/0/1"));
}

TEST_CASE_METHOD(Cli, "stats fails once for a damaged database, which is kept") {
    text(against_random, "resign\n");
    const std::string damage(5000, '?');
    write_file_atomically(path("results.sqlite"), damage);
    const ProcessResult first = run({"stats", GENERATE("--json", "--csv")});
    CHECK(first.status == 1);
    CHECK_THAT(first.errors, mentions("damaged") && mentions("recent copy: 1."));
    CHECK(one_json({"stats"}).at("losses") == 1);
    CHECK(read_file(path("results.sqlite.damaged"), damage.size()) == damage);
}

TEST_CASE_METHOD(Cli, "stats --csv fails for damage that only the list of games meets") {
    text(against_random, "resign\n");
    std::string bytes = read_file(path("results.sqlite"), 1U << 20U);
    bytes.at(bytes.find("kansosen-record")) = 'X';
    write_file_atomically(path("results.sqlite"), bytes);
    const ProcessResult result = run({"stats", "--csv"});
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions("recent copy: 1. Lost: 0."));
    CHECK_THAT(result.output, mentions("against-ai"));
}

TEST_CASE_METHOD(Cli, "A save that does not replay is named, and the next one is resumed") {
    text(against_random, "d3\n");
    const Path good = files_in(path("games"), ".json").at(0);
    Json bad = Json::parse(read_file(good, 9999));
    const std::string id = "00000000-0000-4000-8000-000000000000";
    bad.update({{"id", id}, {"moves", {"a1"}}, {"updated_at", 4'000'000'000'000}});
    write_file_atomically(path("games/" + id + ".json"), bad.dump());

    const ProcessResult resumed = run({"play", "othello", "--resume"}, "undo\n");
    CHECK(resumed.status == 0);
    CHECK_THAT(resumed.output, mentions("You took back d3"));
    CHECK_THAT(resumed.errors, mentions(id) && mentions("a1"));
    CHECK(files_in(path("games"), ".json").size() == 2);
}

} // namespace kansosen::test
