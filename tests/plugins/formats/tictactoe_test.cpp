#include "reading.hpp"

namespace kansosen::test {

TEST_CASE("Nine numbers read as people type them") {
    for (const char* text :
         {"1 -2 3 4 5 6 7 8 1001", "```\n(1.0, -2.0, 3.0)\n(4, 5, 6)\n(7, 8, 1001)\n```",
          "1 -2 3\n4 5 6\n7 8 1001\n", "1,-2,3\r\n4,5,6\r\n\r\n7,8,1001",
          "1, −2, 3, 4, 5, 6, 7, 8, 1,001", "１　－２　３\n４　５　６\n７　８　１００１",
          "[[1, -2, 3],\n [4, 5, 6],\n [7, 8, 1001]]", "1\n-2\n3\n4\n5\n6\n7\n8\n+1001",
          "1;-2;3\n4;5;6\n7;8;1001;", "1\t-2\t3\n4\t5\t6\n7\t8\t1,001",
          "1、-2、3、4、5、6、7、8、1001"}) {
        INFO(text);
        CHECK(only_game_in(text, "weighted-tictactoe").line.value().start().text() ==
              "1 -2 3 4 5 6 7 8 1001");
    }
    CHECK(only_game_in("100,200,300\n400,500,600\n700,800,901", "weighted-tictactoe")
              .line.value()
              .start()
              .text() == "100 200 300 400 500 600 700 800 901");
}

TEST_CASE("A file of boards may have marks and moves") {
    const char* game = "weighted-tictactoe";
    CHECK(summary_of("1 2 3\n4 5 6\n7 8 9\n; 1. B2 a1\n1 2 3 4 5 6 7 8 9 X--------;c3", game) ==
          "b2a1 | c3");
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8 9; a1", game), mentions("not 8 | a1"));
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8 9; a1 a1", game), mentions("Move 2, \"a1\""));
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8 9; a1 b22", game), mentions("Move 2, \"b22\""));
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8 9; a1 5", game), mentions("Move 2, \"5\""));
    CHECK_THAT(summary_of("1,(2),3\n4,5,6\n7,8,9", game), mentions("!"));
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8 9.5", game), mentions("whole number"));
    CHECK_THAT(summary_of("1 2 3 4 5 6 7 8 9 10", game), mentions("not 10"));
}

} // namespace kansosen::test
