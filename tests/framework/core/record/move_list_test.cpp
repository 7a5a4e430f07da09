#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/record/game_file.hpp"

namespace kansosen::test {

TEST_CASE("Move lists are read as people type them") {
    const std::string typed = GENERATE("f5d6c3d3c4", "1. F5 d6 2. C3 d3 3. C4", "f5-d6-c3-d3-c4",
                                       "Ｆ５ｄ６　ｃ３ｄ３ｃ４", "1.f5 1...d6\r\n2.c3,d3–c4 ",
                                       "ｆ５ーｄ６\u200Bc3\u00A0d3c4", "; f5d6c3d3c4");
    CHECK(join(othello_line(typed).move_texts(), " ") == "f5 d6 c3 d3 c4");
}

TEST_CASE("A forced pass may be written or left out, and none is added at the end") {
    const std::string ending = GENERATE("f4", "--f4", " pass f4", "PASSf4");
    CHECK(MoveListFormat(othello()).write(othello_line(black_must_pass + ending)) ==
          "f5 f6 d3 g5 h5 h4 f7 c5 b5 h6 pass f4");
    CHECK(othello_line(black_must_pass + " ").length() == 10);
}

TEST_CASE("Moves that do not fit the usual board are read on a larger one") {
    const MoveListFormat format(plugins().game("gomoku"));
    CHECK(format.read("e5 f6").start().legal_moves().size() == 81);
    const LineOfPlay large = format.read("1. h8 i9 2. j10 k11");
    CHECK(large.start().legal_moves().size() == 225);
    CHECK(join(large.move_texts(), " ") == "h8 i9 j10 k11");
    CHECK_THROWS_WITH(format.read("h8 h8"), mentions("Move 2, \"h8\""));
}

TEST_CASE("A bad move list is refused, naming the move") {
    CHECK_THROWS_WITH(othello_line("f5PAd6"), mentions("Move 2,"));
    CHECK_THROWS_WITH(othello_line("f5 pass d6"), mentions("Move 2, \"pass\", is not legal"));
    CHECK_THROWS_WITH(othello_line("f5a1c3d3"),
                      "Move 2, \"a1\", is not legal. White can play: f4 d6 f6");
    CHECK_THROWS_WITH(othello_line(white_must_pass + "g2h1"), mentions("after the end"));
    CHECK_THROWS_WITH(othello_line("f5\xFF"), mentions("not valid UTF-8"));
    CHECK_THROWS_WITH(othello_line(std::string(300'000, 'x')), mentions("at most 256 KB"));
}

TEST_CASE("A game without a standard start is written after its position") {
    const MoveListFormat format(tictactoe());
    CHECK(format.write(format.read("1,2,3,4,5,6,7,8,−9;B2a1")) == "1 2 3 4 5 6 7 8 -9 ; b2 a1");
    CHECK(format.read("１ 2 3 4 5 6 7 8 9；ｂ２").length() == 1);
    CHECK(format.read("1 2 3 4 5 6 7 8 9").length() == 0);
    CHECK_THROWS_WITH(format.read("b2 a1"), mentions("POSITION ; MOVES"));
    CHECK_THROWS_WITH(format.read("1 2 3 4 5 6 7 8 8 ; b2"), mentions("even"));
}

TEST_CASE("One bad game in a file does not cost the rest") {
    const std::string record = write_record(othello_match("f5d6c3").record());
    const std::string laid_out = "{\r\n  " + record.substr(1, record.size() - 2) + "\r\n}";
    std::vector<std::string> found;
    read_games(othello(),
               {.bytes = "# Club night\r\nf5\r\n\r\nf5a1\n" + laid_out + "\n{\"format\n" + record},
               {}, [&](const GameInFile& game) {
                   found.push_back(
                       Text("{1}@{2} {3}", game.index, game.line_number,
                            game.line ? join(game.line->move_texts(), "") : game.error.substr(0, 9))
                           .english());
               });
    CHECK(found == std::vector<std::string>{"1@2 f5", "2@4 Move 2, \"", "3@5 f5d6c3",
                                            "4@8 It is cut", "5@9 f5d6c3"});
}

} // namespace kansosen::test
