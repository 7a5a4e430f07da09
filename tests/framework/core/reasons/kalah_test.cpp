#include "example.hpp"

namespace kansosen::test {

TEST_CASE("Kalah has an example of each of its reasons") {
    check_examples(
        plugins().game("kalah"),
        {
            {"capture-allowed", "1 3 3 0 1 0 18 / 0 3 0 9 0 1 9 S", "3 2 6 5 6 4 3 5 6 4",
             "2 6 4 6 3 6 5 6 4 6", "It lets the opponent capture 4 seeds with pit 2"},
            {"capture-conceded", "0 0 1 0 1 0 8 / 1 1 1 4 3 2 26 N", "2 5 6 1 3 3 4 1 5 6",
             "3 5 2 3", "It leads to the opponent capturing 4 seeds, 3 moves later"},
            {"capture-forgone", "1 0 4 9 8 7 1 / 0 0 6 0 2 7 3 N", "3 3 2 5 1 6 1 1 3",
             "5 6 1 3 1 6 5 2 6 4", "Pit 5 would have led to a capture of 9 seeds"},
            {"capture-missed", "2 0 0 2 2 3 11 / 2 1 0 7 4 7 7 N", "6 4 5 5 1 6 4 3 6 5",
             "2 6 2 1 1 5 2 2 6", "It misses a capture of 3 seeds with pit 2"},
            {"chain-given", "0 1 1 10 0 0 6 / 0 0 0 10 1 3 16 S", "4 5 6 2 6 3 4 6 4 6",
             "2 5 3 6 1 4 2 6 5",
             "It gives the opponent a chain of 3 moves in a row, starting with pit 5"},
            {"chain-missed", "0 1 2 2 2 1 13 / 0 1 4 1 1 2 18 S", "3 5 6 4 6 2 2 5 2 6",
             "6 5 3 3 6 6 4 6 5 5", "It misses a chain of 3 moves in a row, starting with pit 6"},
            {"extra-turn-given", "4 0 5 0 3 1 5 / 2 11 0 0 1 9 7 N", "1 6 5 2 2 5 4 3 3 5",
             "2 3 5 4 5 3 1 4 4 5",
             "It gives the opponent an extra turn: their pit 6 ends in the store"},
            {"extra-turn-missed", "5 2 0 0 11 1 7 / 1 1 0 1 1 2 16 S", "5 6 1 2 2 3 1 5 4 5",
             "6 5 6 6 1 5 6 2 6 2", "It misses an extra turn: pit 6 ends in the store"},
            {"points-lost", "0 2 10 7 1 3 4 / 7 1 6 0 0 3 4 N", "2 6 1 2 3 5 6 3 4 5",
             "6 1 3 2 6 6 1 5 6 3", "It gives away 2 seeds within 3 turns, compared with pit 6"},
            {"points-missed", "4 0 0 6 6 6 1 / 5 0 5 5 5 5 0 N", "1 5 2 4 2 5 1 6 1 1",
             "4 2 6 1 2 5 1 6 3 2", "It gains 1 seed less this turn than pit 4 would"},
            {"side-emptied", "0 2 7 11 8 1 11 / 0 0 0 1 1 0 6 N", "4 2 5 6", "5 6 5 6 6 1 3 2 4 1",
             "It leads to running out of seeds, so the opponent stores the last 29"},
        });
}

} // namespace kansosen::test
