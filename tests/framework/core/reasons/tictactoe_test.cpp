#include "example.hpp"

namespace kansosen::test {

TEST_CASE("Weighted tic-tac-toe has an example of each of its reasons") {
    check_examples(
        plugins().game("weighted-tictactoe"),
        {
            {"double-threat-allowed", "-821 357 223 -598 240 -300 -680 250 -856 ---XO--X-",
             "c2 a3 b1 a1", "c3 a1 a3 c1 b1 c2", "It allows a double threat, made at bottom left"},
            {"double-threat-missed", "-821 357 223 -598 240 -300 -680 250 -856 ---XOO-X-",
             "b1 c1 a3 c3", "a3 a1 c3", "It misses a double threat, made at bottom left"},
            {"forced-number", "117 -334 -105 -697 230 -391 37 -375 -469 -O--X-OX-",
             "c1 a1 a2 c2 c3", "c2 a2 a1 c3 c1",
             "It leads to a forced block at middle left, on a cell worth −697"},
            {"line-allowed", "-821 357 223 -598 240 -300 -680 250 -856 -X-XOOOX-", "c3 c1",
             "c1 a1 c3", "It allows three in a row, at top right"},
            {"number-conceded", "699 -254 -136 346 767 -637 802 -433 -427 OX---X-O-",
             "a2 b2 c3 c1 a3", "c3 c1 b2 a2 a3",
             "It leads to the opponent getting centre, which is worth 767"},
            {"number-taken", "-821 357 223 -598 240 -300 -680 250 -856",
             "a2 b2 b3 a3 c1 b1 c2 c3 a1", "b2 c1 c2 a2 b1 b3 a1 c3 a3",
             "It means taking middle left, worth −598, which could have been left to the opponent"},
            {"line-missed", "1 2 3 4 5 6 7 8 9 XX-O---O-", "c3", "c1",
             "It misses three in a row, at top right"},
        });
}

} // namespace kansosen::test
