// What every game reads, without formats of its own.
#include "reading.hpp"

namespace kansosen::test {

TEST_CASE("Connect Four is read in letters, digits and holes, on one line or several") {
    for (const char* text :
         {"d d c e", "4435", "4435.", "#1 4435", "1手目 4\n2手目 4\n3手目 3\n4手目 5",
          "1.d {best} 2.d 3.c 4.e 5.resign", "4, 4, 3, 5", "d1 d2 c1 e1", "1. d d\n\n2. c e",
          "1) 4 4\n2) 3 5", "1. d\n2. d\n3. c\n4. e", "Red: d\nYellow: d\nRed: c\nYellow: e",
          "1. d! d?\n2. c e *", "example.org/?level=3&pos=4435", "```\n４４３５\n```"}) {
        INFO(text);
        CHECK(summary_of(text, "connect-four") == "ddce");
        CHECK(notes_on(text, "connect-four").empty());
    }
    CHECK(summary_of("1. ddce\n2. 4453", "connect-four") == "ddce | ddec");
    CHECK_THAT(summary_of("d1 d3", "connect-four"), mentions("!Move"));
    CHECK_THAT(summary_of("d d c e bad", "connect-four"), mentions("\"bad\" may be a remark"));
    CHECK_THAT(notes_on("d\nd\nc", "connect-four"), mentions("2: Each line was read as a game"));
    CHECK_THAT(notes_on("example.org/game/4453\nd d", "connect-four"), mentions("4453"));
}

TEST_CASE("Scores, labels and remarks beside the moves are named, and not played") {
    for (const auto& [text, note] :
         std::vector<std::pair<std::string, std::string>>{{"4435 11", "\"11\""},
                                                          {"4435 -3", "\"-3\""},
                                                          {"4 4 3 5 2-1", "\"2-1\""},
                                                          {"7 4435", "\"7\""},
                                                          {"Game 1: 4435", "\"Game 1:\""},
                                                          {"d d (or c) c e", "\"(or c)\""},
                                                          {"# 4453\n4435", "\"# 4453\""},
                                                          {"1\t4\t4\n2\t3\t5", "first column"}}) {
        INFO(text);
        CHECK(summary_of(text, "connect-four") == "ddce");
        CHECK_THAT(notes_on(text, "connect-four"), mentions(note));
    }
    CHECK_THAT(summary_of("4 4 黄色", "connect-four"), mentions("\"黄色\""));
}

TEST_CASE("A drawn board is a position, and moves may follow it") {
    const std::string top = "|. . . . . . .|\n|. . . . . . .|\n|. . . . . . .|\n|. . . . . . .|\n";
    const std::string white = "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n";
    for (const std::string& text :
         {" 1 2 3 4 5 6 7\n" + top +
              "|. . . O . . .|\n|. . . X . . .|\n---------------\nRed to move",
          white +
              "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n1️⃣2️⃣3️⃣4️⃣5️⃣6"
              "️"
              "⃣"
              "7"
              "️"
              "⃣",
          std::string("6 0000000\n5 0000000\n4 0000000\n3 0000000\n2 0002000\n1 0001000")}) {
        const GameInFile found = only_game_in(text + "\nc e", "connect-four");
        CHECK(found.line.value().start().text() ==
              "-------/-------/-------/-------/---O---/---X---");
        CHECK(found.line.value().length() == 2);
    }
    CHECK_THAT(summary_of(top + "|. . . O . . .|\n|. . X . . . .|", "connect-four"),
               mentions("empty hole below") && !mentions(" | "));
}

TEST_CASE("Breakthrough is read with signs between squares, and with a site's tags") {
    const GameInFile found = only_game_in("[White \"Ann\"]\n[Black \"Bo\"]\n[Round \"2\"]\n\n"
                                          "1. c2-c3 d7-d6 2. c3-c4 d6-d5\n3. c4xd5 resign 1-0",
                                          "breakthrough");
    CHECK(found.line.value().move_texts().back() == "c4d5");
    CHECK(found.details == GameDetails{{"Ann", "Bo"}, "", "", {{0}}, {{"Round", "2"}}});
    CHECK(summary_of("c2-c3\nf7-f6\nb2-b3", "breakthrough") == "c2c3f7f6b2b3");
    CHECK(only_game_in(sample("breakthrough-sgf.sgf"), "breakthrough").details ==
          GameDetails{{"Ann", "Bo"}, "", "", {{0}}});
    CHECK_THAT(summary_of("(;GM[41];W[cgce])", "breakthrough"), mentions("Move 1, \"cgce\""));
}

TEST_CASE("A game in which any square is legal does not claim other games' lists") {
    CHECK(whose("f5 d6 c3") == "othello");
    CHECK(whose("f5 d6 c3 a1") == "othello");
    CHECK(whose("f5d6c3\nf5d6a1\nf5f6") == "othello");
    CHECK(whose("c2c3 d7d6") == "breakthrough");
    CHECK(whose("d2 d6 f4 b4") == "nine-mens-morris");
    CHECK(whose("1. d2 d6 2. b2 f6 3. f2xd6") == "nine-mens-morris");
    CHECK(whose("e5 d4 f6 e4") == "gomoku");
    CHECK(whose("f5 e5 g6 h7") == "gomoku");
}

TEST_CASE("A full stop after Kalah's last pit does not make it a move's number") {
    CHECK(summary_of("3 6 4.", "kalah") == "364");
    CHECK(summary_of("1. 36 4 2. 1", "kalah") == "3641");
}

TEST_CASE("Minishogi is read in Western and Japanese notations") {
    const std::string text =
        GENERATE("1. S-2d S-4b 2. Rx1b Kx1b 3. P*1c K-2b", "S-24 S-42 Rx12 Kx12 P*13 K-22",
                 "S24 S42 Rx12 Kx12 P'13 K22", "+3524GI -3142GI +1512HI -1112OU +0013FU -1222OU",
                 "▲２四銀 △４二銀 ▲１二飛 △同　玉\n▲１三歩打 △２二王",
                 "☗2四銀☖4二銀☗1二飛☖1二玉☗1三歩☖2二玉");
    CHECK(summary_of(text + "\n", "shogi-5x5") == "3e2d3a4b1e1b1a1bP*1c1b2b");
}

TEST_CASE("Minishogi is read as KIF") {
    const std::string moves =
        "手合割：五々将棋\n先手：一郎\n後手：花子\n手数----指手---------消費時間--\n"
        "   1 １二飛(15)   ( 0:01/00:00:01)\n*Rash\n"
        "   2 同　玉(11)   ( 0:02/00:00:02)\n   3 １三歩打\n";
    const GameInFile game = only_game_in(moves + "   4 投了\nまで3手で先手の勝ち\n", "shogi-5x5");
    CHECK(game.line.value().move_texts() == std::vector<std::string>{"1e1b", "1a1b", "P*1c"});
    CHECK(game.details.names[1] == "花子");
    CHECK(game.details.result == StatedResult{.winner = 0, .is_resignation = true});
    CHECK(whose(moves) == "shogi-5x5");
    CHECK_THAT(summary_of(moves + "   4 ３三玉(12)\n", "shogi-5x5"), mentions("Move 4"));
    CHECK_THAT(notes_on(moves + "変化：2手\n   2 ４二銀(31)\n", "shogi-5x5"), mentions("変化"));
}

} // namespace kansosen::test
