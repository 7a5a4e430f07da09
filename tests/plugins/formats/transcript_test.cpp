#include "reading.hpp"

namespace kansosen::test {

TEST_CASE("A transcript reads the same however it is written") {
    for (const char* text :
         {"f5d6c3d3c4",
          "F5D6C3D3C4",
          "1. F5 d6 2. C3 d3 3. C4",
          "f5-d6-c3-d3-c4",
          "Ｆ５ｄ６　ｃ３ｄ３ｃ４",
          "f5, d6, c3, d3, c4.",
          "1.f5 2.d6 3.c3 4.d3 5.c4",
          "1) f5 d6\n2) c3 d3\n3) c4",
          "1 f5\n2 d6\n3 c3\n4 d3\n5 c4",
          "1.f5d62.c3d33.c4",
          "f5\nd6\nc3\nd3\nc4\n",
          "f5d6\nc3d3\nc4",
          "f5 d6 c3\n\nd3 c4",
          "・F5D6C3D3C4",
          "f5 → d6 → c3 → d3 → c4",
          "f5–d6–c3–d3–c4",
          "\"f5d6c3d3c4\"",
          "棋譜：f5d6c3d3c4です",
          "黒f5 白d6 黒c3 白d3 黒c4",
          "f5! d6?! c3 (f6 e6) d3 {or c4} c4",
          "f5\td6\u00A0c3\u200Bd3 c4",
          "{\"moves\": \"f5d6c3d3c4\"}",
          "https://example.org/view?moves=f5d6c3d3c4&id=7",
          R"({"moves":[{"t":1,"m":"F5"},{"m":"D6"},{"m":"C3"},{"m":"D3"},{"m": "C4"}]})"}) {
        INFO(text);
        CHECK(summary_of(text) == "f5d6c3d3c4");
    }
}

TEST_CASE("Names, links and remarks around a transcript are not moves") {
    for (const char* text :
         {"Look at this! f5d6c3d3c4 https://example.org/g/e4f4a1",
          "Black: e4\nWhite: C3PO\n2026-01-31 14:05\nf5d6c3d3c4\nexample.org/f4e3",
          "Ann vs d3 f5d6c3d3c4", "e6: f5 d6 c3 d3 c4", "f5d6c3d3c4\nf4 would have been my reply",
          "f5d6c3d3c4 vs f4", "Game ID: a1b2c3d4\nf5d6c3d3c4 -- Ann",
          "To: f4@example.org\n-----\nf5d6c3d3c4\n--\nPS see you",
          "black,white,moves\nR2D2,Zoé4,f5d6c3d3c4",
          "I like f5 f6 openings, but:\n> f5 d6 c3\n> d3 c4\nWhat now?",
          "# f5f6\n% e6f4\nf5d6c3d3c4", "対局 https://example.org/e6f4 f5d6c3d3c4 #othello"}) {
        INFO(text);
        CHECK(summary_of(text) == "f5d6c3d3c4");
    }
}

TEST_CASE("A forced pass may be written or left out") {
    for (const char* rest : {"f4", "PAf4", "psf4", "--f4", " pass f4", " -- f4", "\npass\nf4",
                             " 6. pass f4", "パスf4"}) {
        INFO(rest);
        CHECK(summary_of(black_passes + rest) == black_passes + "passf4");
    }
    CHECK(summary_of(black_passes) == black_passes);
    CHECK(summary_of(black_passes + "pa") == black_passes + "pass");
    CHECK(summary_of(white_passes + "g2 pass pass") == white_passes + "passg2");
}

TEST_CASE("A bad move is named with its number, and never skipped") {
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {"f5PAd6", "!Move 2, \"pass\", is not legal. White can play: f4 d6 f6"},
             {"f5 -- d6", "!Move 2, \"pass\""},
             {"a1", "!Move 1, \"a1\""},
             {"f5d6z9d3", "!Move 3, \"z9\""},
             {"f5 d6 i3 d3", "!Move 3, \"i3\""},
             {"f5 d6 c33", "!Move 3, \"c33\""},
             {"f5d6c", "!Move 3, \"c\""},
             {"f5 d6 cc d3", "!Move 3, \"cc\""},
             {"x5d6c3d3c4", "!Move 1, \"x5\""},
             {"Here: f5d6a1d3 enjoy", "!Move 3, \"a1\""},
             {black_passes + "a1", "!Move 11, \"a1\", is not legal. White"},
             {wipeout + "a1", "!Move 10, \"a1\", comes after the end"},
             {"1. f5 d6\n2. a1 d3\n3. c4 f4\n4. c5 b3", "!Move 3, \"a1\""}}) {
        INFO(text);
        CHECK(summary_of(text).substr(0, error.size()) == error);
        CHECK(games_in(text).size() == 1);
    }
    CHECK_THAT(summary_of("First f5, and then d6"), mentions("!"));
}

TEST_CASE("A file may have a game a line") {
    CHECK(summary_of("f5d6c3\nf5f6\nd3\n" + wipeout + "\nc4") ==
          "f5d6c3 | f5f6 | d3 | " + wipeout + " | c4");
    CHECK(summary_of("f5f6\ne6f4\nd3c5") == "f5f6 | e6f4 | d3c5");
    CHECK(summary_of("f5f6\ne6f4\ne3c5") == "f5f6e6f4e3c5");
    CHECK(summary_of("1. f5d6c3\n2. f5f6e6\n3. c4e3") == "f5d6c3 | f5f6e6 | c4e3");
    CHECK(summary_of("Game 1: f5d6\nGame 2: f5f4") == "f5d6 | f5f4");
    CHECK(summary_of(wipeout + " " + wipeout) == wipeout + " | " + wipeout);

    const std::vector<GameInFile> games = games_in("f5d6\n\nf5a1\na1\nd3c5");
    REQUIRE(games.size() == 4);
    CHECK(games[1].line_number == 3);
    CHECK_THAT(games[1].error, mentions("Move 2"));
    CHECK_THAT(games[2].error, mentions("Move 1"));
    CHECK(games[3].line);
}

TEST_CASE("A score after a transcript is its stated result") {
    CHECK(only_game_in("1. F5 d6 2. C3 40-24").details.result == StatedResult{0, {{40, 24}}});
    CHECK(only_game_in("f5d6c3\n20-44").details.result == StatedResult{1, {{20, 44}}});
    CHECK_FALSE(only_game_in("f5d6c3 12-25").details.result);
}

TEST_CASE("Random games survive any wrapping, and stay apart in one file") {
    Random random(6);
    const Game game = plugins().game("othello");
    for (int round = 0; round < 40; ++round) {
        std::string text;
        std::string expected;
        const std::size_t per_line = 1 + random.below(30);
        for (int index = 0; index < 3; ++index) {
            expected += index > 0 ? " | " : "";
            std::size_t written = 0;
            for (Position position = game.set_up({}, 0); !position.is_over();) {
                const Move move = random.pick(position.legal_moves());
                expected += position.move_text(move);
                if (!position.is_pass(move) || round % 4 >= 2) {
                    text += position.move_text(move) + (++written % per_line == 0 ? "\n"
                                                        : round % 2 == 0          ? ""
                                                                                  : " ");
                }
                position.play(move);
            }
            text += "\n";
        }
        INFO(text);
        CHECK(summary_of(text) == expected);
    }
}

TEST_CASE("Board strings come in each program's letters, on one line or in rows") {
    const std::string after_f5 =
        "---------------------------OX------XXX-------------------------- O";
    const auto with = [&](const std::string& symbols) {
        std::string text = after_f5;
        for (char& symbol : text) {
            symbol = symbols[std::string("XO- ").find(symbol)];
        }
        return text;
    };
    std::string rows;
    for (std::size_t at = 0; at < 64; ++at) {
        rows += after_f5.substr(at, 1) + (at % 8 == 7 ? "\n" : " ");
    }
    for (const std::string& text :
         {after_f5, with("*o. "), with("bw- "), with("01-\t"), after_f5.substr(0, 64) + "O",
          after_f5 + ";", after_f5 + "; D6:+0; F4:-6;", "Position: " + after_f5, rows + "O",
          rows + "\nWhite to move"}) {
        const GameInFile found = only_game_in(text);
        INFO(text);
        CHECK(found.line.value().current().text() == after_f5);
    }
    for (const char* moves : {" d6c3", "; d6 c3", "d6c3", "\nd6\nc3"}) {
        CHECK(summary_of(after_f5 + moves) == "d6c3");
    }
    CHECK(summary_of(after_f5 + "; F4:-6;\n" + usual_squares + " X;\nf5") == " |  | f5");
}

TEST_CASE("A board with a mistake is refused, whatever follows it") {
    CHECK_THAT(summary_of(usual_squares), mentions("side to move"));
    CHECK_THAT(summary_of(usual_squares.substr(1) + " X; f5"), mentions("!"));
    CHECK_THAT(summary_of(usual_squares.substr(2) + " X\nf5"), mentions("not 63 | f5"));
    CHECK_THAT(summary_of(usual_squares + "X O"), mentions("not 66"));
    CHECK_THAT(summary_of("Z" + usual_squares.substr(1) + " X; f5"), mentions("\"Z\""));
    CHECK_THAT(summary_of(usual_squares + "\n" + usual_squares + " X"), mentions("side to move"));
}

TEST_CASE("A paste finds its own game") {
    const auto id_of = [](const std::string& text) {
        return game_of(plugins().games(), {.bytes = text}).id();
    };
    CHECK(id_of("Look: f5d6c3") == "othello");
    CHECK(id_of("f5d6a1") == "othello");
    CHECK(id_of(usual_squares + " X") == "othello");
    CHECK(id_of("1 2 3\n4 5 6\n7 8 9") == "weighted-tictactoe");
    CHECK(id_of("1 2 3 4 5 6 7 8 8") == "weighted-tictactoe");
    CHECK(id_of("1 2 3 4 5 6 7 8 9; c3 b2") == "weighted-tictactoe");
    CHECK(id_of(plugins().game("breakthrough").set_up({}, 0).text()) == "breakthrough");
    CHECK(id_of(plugins().game("kalah").set_up({}, 0).text()) == "kalah");
    CHECK(id_of(plugins().game("kalah").set_up({}, 0).text() + "; 9") == "kalah");
    CHECK_THROWS_WITH(id_of("See you at eight"), mentions("no game"));
    CHECK_THROWS_WITH(id_of(std::string(max_paste_bytes + 1, 'f')), mentions("1 MB"));
}

} // namespace kansosen::test
