#include "reading.hpp"

namespace kansosen::test {

TEST_CASE("PGN comes in each site's dialect") {
    for (const char* moves :
         {"\n1. F5 D6\n2. C3 D3\n", "\n\n1. f5 d6 3. c3 d3 {A remark\non two lines} *",
          "\n1. f5± d6 ∓ 2. c3+= d3‼ +- ∞ *", " 1.f5 $1 1...d6 2.c3!? d3 ; or c4",
          "\n1.\u00A0f5\u00A0d6 2. c3\r\nd3 40-24\n\nThanks for the game"}) {
        INFO(moves);
        CHECK(summary_of(std::string("Our game:\n[Event \"Club\"] [ Black  \"Ann\" ]") + moves) ==
              "f5d6c3d3");
    }
    for (const char* pass : {" f4", " 6. -- f4", " pass f4"}) {
        CHECK(summary_of("[Black \"Ann\"]\n" + black_passes + pass) == black_passes + "passf4");
    }
}

TEST_CASE("PGN gives its details, and Black is first in a result") {
    const auto details = [](const std::string& tags) {
        return only_game_in(tags + "\n1. f5 d6").details;
    };
    CHECK(details("[White \"Bo \\\"B\\\" \\\\\"]\n[Black \"Ann \"A\" [e4]\"]\n[Event \"?\"]\n[Date "
                  "\"2024.5.??\"]\n[Result \"22-42\"]") ==
          GameDetails{{"Ann \"A\" [e4]", "Bo \"B\" \\"}, "", "2024-05", {{1, {{22, 42}}}}});
    CHECK(details("[Result \"1-0\"]").result == StatedResult{.winner = 0});
    CHECK(details("[Result \"0-1\"]\n[Termination \"Black resigned\"]").result ==
          StatedResult{1, {}, true});
    CHECK(details("[site \"Oslo\"]\n[Round \"?\"]\n[BlackElo \"1900\"]").tags ==
          decltype(GameDetails::tags){{"Site", "Oslo"}, {"BlackElo", "1900"}});
    CHECK(details("[Result \"1/2-1/2\"]").result == StatedResult{});
    CHECK_FALSE(details("[Result \"*\"]").result);
}

TEST_CASE("PGN may start from a FEN, and have variations") {
    CHECK(
        only_game_in("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n*").line.value().start().text() ==
        usual_squares + " X");
    CHECK(summary_of("[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1. c1") == "c1");
    CHECK_THAT(summary_of("[FEN \"rnbqkbnr/8/8/8/8/8/8/8 w\"]\n1. e4"), mentions("FEN"));
    CHECK(only_game_in("[Black \"a\"]\n1. f5 d6 (1... f6 2. e6 (2. d3)) 2. c3").variations ==
          std::vector<std::vector<std::string>>{{"f5", "f6", "e6"}, {"f5", "f6", "d3"}});
}

TEST_CASE("A bad game of PGN does not cost the next") {
    for (const auto& [bad, cause] : std::vector<std::pair<std::string, std::string>>{
             {"[Black \"a\"]\n1. f5 a1 2. c3 1-0", "Move 2, \"a1\""},
             {"[Black \"a\"]\n1. f5 Nf3", "Move 2, \"Nf3\""},
             {"[Black \"a\"]\n1. f5 {never closed", "comment"},
             {"[Black \"a\"]\n1. f5 (d3", "bracket"},
             {"[Black \"a\n1. f5", "tag"},
             {"[Variant \"Anti-Reversi\"]\n1. f5", "anti"},
             {"[Size \"10\"]\n1. f5", "10×10"},
             {"[Komi \"2.5\"]\n1. f5", "komi"}}) {
        INFO(bad);
        CHECK_THAT(summary_of(bad + "\n[Black \"b\"]\n1. f5 d6"),
                   mentions(cause) && mentions(" | f5d6"));
    }
}

} // namespace kansosen::test
