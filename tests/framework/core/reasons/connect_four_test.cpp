#include "example.hpp"

namespace kansosen::test {

TEST_CASE("Connect Four has an example of each of its reasons") {
    check_examples(
        plugins().game("connect-four"),
        {
            {"double-threat-allowed", "-------/-------/----X--/OXO-O--/XOOXO-X/XXXOOXO", "d d f e",
             "c e g c b b g g c e", "It lets the opponent make a double threat with column d"},
            {"even-threat-allowed", "-------/-------/-------/--O--X-/--X--O-/OXO--X-",
             "f b f f c b b c b c", "b c c b b a a d f d",
             "It leads to an even threat for Yellow at d4, and even rows tend to fall to Yellow"},
            {"even-threat-missed", "--OX---/--XO--X/-OOXXXO/-XXOOXO/OOXXXOO/XOXOXOX",
             "g b e f f a a a a e", "b e e a b a g f f a",
             "Column b would have led to an even threat at a6, and even rows tend to fall to "
             "Yellow"},
            {"odd-threat-allowed", "-------/-------/----X--/OX--O--/XOOXO-X/XXXOOXO",
             "c c e c b c e b g g", "e c c c d d d d c g",
             "It leads to an odd threat for Red at d5, and odd rows tend to fall to Red"},
            {"odd-threat-missed", "--X----/--O----/--XO-X-/--OX-O-/X-OX-O-/XXOOXO-",
             "g d g d a a a a f e", "d d a a g g a a f e",
             "Column d would have led to an odd threat at b3, and odd rows tend to fall to Red"},
            {"threat-allowed", "-------/--X----/O-OOX--/X-XXO--/O-XOX--/XOOXO--",
             "f d d f g e e f f f", "d d e g c f f f f f",
             "It leads to a threat for the opponent at b3, which cannot be blocked yet"},
            {"threat-missed", "-------/-------/----O--/----O--/X-X-X--/O-XOX-O",
             "e d c c c c a a e d", "d e e g c c g c c d",
             "Column d would have led to a threat at b2, which cannot be blocked yet"},
            {"threat-spoiled", "---OO--/--OOX--/--XXO--/--OXX--/--OXXO-/XXXOOOX",
             "f f c a a a a a f f", "c a b a a a a g f b",
             "It plays right under its own threat at f4, so the opponent can block it"},
            {"zugzwang-allowed", "O--X-X-/X--O-O-/OX-X-XX/XXOO-XO/OOXOOOX/XXOOOXX", "g b b g c c",
             "b c c c b e e e e g g",
             "It leads to running out of safe moves, and having to play under the threat at c5"},
            {"zugzwang-missed", "O--X-X-/X--O-OO/OX-X-XX/XXOO-XO/OOXOOOX/XXOOOXX",
             "c c b b g c e e e e", "b b g c c",
             "Column b would in the end have made the opponent play under the threat at c5"},
            {"weak-hole", "-------/-------/-------/-------/-O-----/-X-----", "a d d d b f e e b d",
             "d c d d d d d b b b",
             "A disc in column d would build or block 4 more possible rows of four"},
            {"win-allowed", "--XXOX-/--OXXOO/XXXOOXX/OOOXXOO/XOOXOOX/XXOOXOX", "a a b b",
             "b b g a a", "It lets the opponent force a win in 2 moves, starting with column a"},
            {"win-missed", "---O---/---X---/-XXO---/XOOX---/XXXOO--/OXOXOO-", "f b b a a a c f f f",
             "b a a e e", "It misses a win in 3 moves, starting with column b"},
            {"under-threat", "+a c b a g b g c", "d", "g",
             "It plays right under the opponent's threat at d2, which then wins"},
            {"threat-ignored", "+a b a b a", "c", "a",
             "It ignores the opponent's threat to win with column a"},
            {"win-missed", "+a b a b a c", "c", "a", "It misses an immediate win with column a"},
            {"double-threat-missed", "+d d e e", "a", "c",
             "It misses a double threat with column c"},
        });
}

} // namespace kansosen::test
