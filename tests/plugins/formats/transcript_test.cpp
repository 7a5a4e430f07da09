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
          "[10:01] Ann: f5\n[10:01] Bo: d6\n[10:02] Ann: c3\n[10:03] Bo: d3\n[10:04] Ann: c4",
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

TEST_CASE("Whatever could be a move or a board and is not read is named, with its line") {
    for (const auto& [text, note] : std::vector<std::pair<std::string, std::string>>{
             {"f5d6c3d3c4\nf4 would have been my reply", "2: \"f4\" was not read"},
             {"f5 d6 c3 (f6 e6) d3 c4", "1: \"f6 e6\" was not read"},
             {"f5 d6 c3 d3 c4/f4", "1: \"f4\" was not read"},
             {"f5 d6 c3 d3 c4 ff", "1: \"ff\" was not read"},
             {"\n# e6f4\nf5d6c3d3c4", "2: \"e6f4\" was not read"},
             {"f5d6c3d3c4\n\nexample.org/f4e3", "3: \"f4e3\" was not read"},
             {"- - - O X - - -\nf5d6c3d3c4", "1: \"- - - O X - - -\" was not read"},
             {"f5 d6 c3 then I played d3 c4", "1: \"d3\" stands among words"},
             {"(;GM[2];B[f5];W[d6];B[c3];W[d3];B[c4];MV[f4])", "1: \"MV[f4]\" was not read"}}) {
        INFO(text);
        CHECK(summary_of(text) == "f5d6c3d3c4");
        CHECK_THAT(notes_on(text), mentions(note) && !mentions(" | "));
    }
    CHECK(notes_on("Ann - Bo, 2026-01-31 14:05, table 3, game1\nf5d6c3 -- a good game").empty());
    std::string many = "f5d6\n";
    for (int line = 0; line < 100; ++line) {
        many += "not a1 then\n";
    }
    CHECK(only_game_in(many).notes.size() == KS_MAX_NOTES);
    CHECK_THAT(notes_on(many), mentions("21: More was not read"));
}

TEST_CASE("A link is a game of its own, unless it repeats the one beside it") {
    const std::string link = "https://example.org/play?kifu=f5d6c3";
    CHECK(summary_of("f5d6c3\n" + link) == "f5d6c3");
    CHECK(summary_of(link + "\nf5d6c3") == "f5d6c3");
    CHECK(summary_of("d3c5\n" + link + "\n" + link + "d3") == "d3c5 | f5d6c3 | f5d6c3d3");
    CHECK(summary_of("example.org/?board=" + usual_squares + "%20O&moves=f4") == "f4");
    CHECK_THAT(summary_of("example.org/?board=" + usual_squares), mentions("side to move"));
    CHECK_THAT(summary_of(link + "a1"), mentions("Move 4"));
}

TEST_CASE("A diagram is read however it is framed and labelled") {
    const std::string squares = "---------------------------OX------XXX--------------------------";
    const auto drawn = [&](const std::array<const char*, 3>& marks, const char* between,
                           bool is_upside_down) {
        std::string text;
        for (int line = 0; line < 8; ++line) {
            const int row = is_upside_down ? 7 - line : line;
            text += std::to_string(row + 1);
            for (const char symbol : squares.substr(8 * static_cast<std::size_t>(row), 8)) {
                text += std::string(between) + marks.at(std::string("XO-").find(symbol));
            }
            text += between + std::to_string(row + 1) + "\n";
        }
        return text;
    };
    for (const std::string& text :
         {"  A B C D E F G H\n" + drawn({"*", "O", "-"}, " ", false) + "O to move",
          "White to play\n+-+-+-+-+\n" + drawn({"B", "W", "."}, " | ", true) + "+-+-+-+-+",
          "　ａｂｃｄｅｆｇｈ\n" + drawn({"●", "○", "・"}, "", false) + "白番です",
          ",a,b,c,d,e,f,g,h\n" + drawn({"x", "o", "_"}, ",", false) + "Turn: white"}) {
        CHECK(only_game_in(text).line.value().start().text() == squares + " O");
    }
    CHECK_THAT(summary_of(drawn({"X", "O", "."}, " ", false)), mentions("side to move"));
    CHECK(summary_of(drawn({"X", "O", "."}, " ", false) + "White to move\nd6 c3") == "d6c3");

    const std::string empty_row = "\t\t\t\t\t\t\t\n";
    const auto numbered = [&](const std::string& third) {
        return empty_row + empty_row + "\t\t" + third + "\t\t\t\t\t\n\t\t\tO\tX\t\t\t\n" +
               "\t\t\tX\tO\t1\t\t\n\t\t\t2\t\t\t\t\n" + empty_row + empty_row;
    };
    CHECK(summary_of(numbered("3")) == "f5d6c3");
    CHECK(summary_of(numbered("4")) == "!The diagram has no move 3");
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
             {"f5 d6 c", "!Move 3, \"c\""},
             {"Black: f5\nWhite: d6\nBlack: a1\nWhite: d3", "!Move 3, \"a1\""},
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
    CHECK(summary_of("Game 1\nf5 f6\n\nGame 2\ne6 f4 e3") == "f5f6 | e6f4e3");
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
    CHECK(only_game_in("f5d6c3 40-24 White won").details.result == StatedResult{1, {{24, 40}}});
    CHECK(only_game_in("1. f5 d6 2. c3 0-1").details.result == StatedResult{.winner = 1});
    CHECK(only_game_in("f5d6c3\nWhite resigned").details.result == StatedResult{0, {}, true});
    CHECK_FALSE(games_in("f5d6c3\nGame 2: White won\nf5f6").at(0).details.result);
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
    CHECK_THAT(summary_of(usual_squares + "\nBlack has just moved"), mentions("side to move"));
    CHECK_THAT(summary_of(usual_squares.substr(1) + " X; f5"), mentions("!"));
    CHECK_THAT(summary_of(usual_squares.substr(2) + " X\nf5"), mentions("not 63 | f5"));
    CHECK_THAT(summary_of(usual_squares + "X O"), mentions("not 66"));
    CHECK_THAT(summary_of("Z" + usual_squares.substr(1) + " X; f5"), mentions("\"Z\""));
    CHECK_THAT(summary_of(usual_squares + "\n" + usual_squares + " X"), mentions("side to move"));
}

TEST_CASE("A paste finds its own game") {
    CHECK(whose("Look: f5d6c3") == "othello");
    CHECK(whose("f5d6a1") == "othello");
    CHECK(whose(usual_squares + " X") == "othello");
    CHECK(whose("1 2 3\n4 5 6\n7 8 9") == "weighted-tictactoe");
    CHECK(whose("1 2 3 4 5 6 7 8 8") == "weighted-tictactoe");
    CHECK(whose("1 2 3 4 5 6 7 8 9; c3 b2") == "weighted-tictactoe");
    CHECK(whose(plugins().game("breakthrough").set_up({}, 0).text()) == "breakthrough");
    CHECK(whose(plugins().game("kalah").set_up({}, 0).text()) == "kalah");
    CHECK(whose(plugins().game("kalah").set_up({}, 0).text() + "; 9") == "kalah");
    CHECK(whose("4453") == "connect-four kalah");
    CHECK(whose("4457") == "connect-four");
    CHECK(whose("1 2 3 4 5 6 1 2 3") == "connect-four kalah weighted-tictactoe");
    CHECK_THROWS_WITH(whose("See you at eight"), mentions("no game"));
    CHECK_THROWS_WITH(whose(std::string(max_paste_bytes + 1, 'f')), mentions("1 MB"));
}

} // namespace kansosen::test
