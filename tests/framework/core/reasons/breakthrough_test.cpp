#include "example.hpp"

namespace kansosen::test {

TEST_CASE("Breakthrough has an example of each of its reasons") {
    check_examples(
        plugins().game("breakthrough"),
        {
            {"capture-missed",
             "O--O--OO/-OOOOOOO/-OOO-O--/--------/-X-OX-X-/---XX---/X-X--X--/XX-XXXXX X",
             "f1g2 d4c3 a2a3 d6e5 b1b2", "e3d4 d6e5 d4e5 f6e5 g4f5",
             "It misses the capture of the piece on d4, by e3"},
            {"guard-moved",
             "OO-OOOOO/OO---OO-/-O---O-O/X--O----/-X-X-O--/--X----X/--X--XX-/XXXXXXXX X",
             "c1d2 b6a5 b4a5 f6g5 d4c5", "d4c5 b6a5 b4a5 f6g5 a5b6",
             "It takes the guard on c1 off the home row"},
            {"piece-lost",
             "OOOOOO-O/--O--O-O/--O--X--/-OX----O/-XO---OO/X----X--/--XX--XX/XXX-XX-X O",
             "f8g7 f6g7 h8g7 f3g4 h5g4", "g4g3 h2g3 h4g3 f6e7 d8e7",
             "It leads to losing a piece on g4"},
            {"piece-missed",
             "OOOOOOOO/--------/--------/--O-----/--------/---X----/--------/XXXXXXXX X",
             "h1h2 h8h7 a1a2", "a1a2 c5c4 d3c4",
             "Playing a1 to a2 would have led to winning a piece on c4"},
            {"piece-undefended",
             "OOOO--OO/OOO--OOO/---O--O-/----OO--/---XX---/-X---XXX/XX------/XXXXXXXX X",
             "g1g2 e5d4 e4f5 g6f5 g3g4", "d4d5 e5d4 h3h4 d4d3 d1e2",
             "It leaves the piece on d4 undefended, and e5 can take it"},
            {"runner-allowed",
             "O---OO--/OOOO-OO-/X-O--OOO/O-O--O--/--X----X/-XXXX--X/--XX--X-/X-X-XX-X O",
             "a7b6 a6a7 b7a6 a7b8", "b7a6 d3d4 c5d4 e3d4 a7b6 c4c5",
             "It lets the piece on a6 run to the far row, and nothing can stop it"},
            {"runner-missed",
             "OOOOO-O-/------O-/---O----/X--O----/--OX--O-/X--XX---/X---X-XX/--X----- O",
             "c4d3 e2d3 g7f6 a3b4 d6e5 a5a6", "c4c3 a5a6 c3c2 d3c4 c2b1",
             "After c4 to c3, nothing could have stopped the piece on c3"},
            {"piece-outnumbered",
             "OOOOOOOO/--------/--------/--O-O---/--------/--XX----/--------/XXXXXXXX X", "d3d4",
             "a1a2",
             "It leaves the piece on d4 too weakly defended: c5 takes it and wins the exchange"},
            {"outpost-missed",
             "OOOOOOOO/--------/--------/--------/--O-----/--------/XX----XX/XXXXXXXX O",
             "h8h7 a2a3", "c4d3 a2a3",
             "Playing c4 to d3 would have led to a safe piece on d3, two steps from the far row"},
            {"outpost-allowed",
             "OOOOOOOO/--------/--------/--------/---O----/--------/XX----XX/XXXXXXXX X",
             "h2h3 d4d3 a2a3", "d1d2 h8h7 a2a3",
             "It leads to the opponent settling a piece on d3, two steps from the far row"},
        });
}

} // namespace kansosen::test
