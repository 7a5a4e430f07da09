#include "course.hpp"

namespace kansosen::othello {
namespace {

CourseLesson quiet_moves_lesson() {
    CourseLesson lesson{.id = "quiet-moves",
                        .title = translatable("Turn few discs"),
                        .summary = translatable("Early on, having more discs is no advantage."),
                        .reasons = "mobility-lost mobility-squeezed"};
    lesson.steps.push_back(
        {.position = "-XXXX---"
                     "---OXX--"
                     "-XOOO---"
                     "-OOOO---"
                     "--OOO---"
                     "--------"
                     "--------"
                     "-------- X",
         .task = translatable("Only the count at the end matters. Until then, each disc of yours "
                              "is something for White to trap. Find the quietest move."),
         .hint = translatable("Look for a move that turns just one disc."),
         .answers = "c2",
         .praise = translatable("It turns one disc, deep inside, and opens no new move for White. "
                                "You keep all your own moves for later."),
         .tries = {{.moves = "e6",
                    .text = translatable(
                        "Five discs turn, but White now has eleven moves to choose from.")},
                   {.moves = "d6 b6",
                    .text = translatable(
                        "That cuts through White's discs, and opens five new moves for White.")}}});
    return lesson;
}

CourseLesson frontier_lesson() {
    CourseLesson lesson{.id = "frontier",
                        .title = translatable("The frontier"),
                        .summary =
                            translatable("Keep your discs inside, away from the empty squares."),
                        .reasons = "frontier frontier-grown"};
    lesson.steps.push_back(
        {.position = "--------"
                     "--XO----"
                     "X-OO-X--"
                     "XOOOOO--"
                     "XXOOO---"
                     "---O-O--"
                     "--------"
                     "-------- X",
         .task = translatable("Discs beside empty squares are the frontier. Your moves come from "
                              "White's frontier, and White's from yours. Keep yours small."),
         .hint = translatable("Look for an empty square that is nearly surrounded."),
         .answers = "b3",
         .praise = translatable(
             "You fill a hole and turn one inner disc. White's discs still face the open board."),
         .tries = {{.moves = "g4 f5",
                    .text = translatable("That turns many discs and builds a wall. White can play "
                                         "all along it, and you cannot.")}}});
    lesson.steps.push_back({.position = "--------"
                                        "---XO---"
                                        "-OXOO---"
                                        "-OOXOX--"
                                        "-O-OOO--"
                                        "--XXO-O-"
                                        "--X-----"
                                        "-------- X",
                            .task = translatable("Find another move that stays inside."),
                            .hint = translatable("Turn a disc that has no empty square beside it."),
                            .answers = "c5",
                            .praise = translatable("The disc that you turned touches no empty "
                                                   "square, so your frontier has hardly grown.")});
    return lesson;
}

CourseLesson mobility_lesson() {
    CourseLesson lesson{.id = "mobility",
                        .title = translatable("Take their moves away"),
                        .summary =
                            translatable("A player with few moves soon has to play a bad one."),
                        .reasons = "mobility-given mobility-conceded"};
    lesson.steps.push_back(
        {.position = "--XO-X--"
                     "--XOX---"
                     "XXXOO---"
                     "-X-OOOOO"
                     "--OOOOO-"
                     "--------"
                     "--------"
                     "-------- X",
         .task = translatable(
             "White must move if there is any move at all. Leave White only bad ones."),
         .hint = translatable("Stay behind White's wall. Breaking it gives White new moves."),
         .answers = "e1",
         .praise = translatable(
             "White has just b1 and b2, both beside the corner a1. This is how corners are won."),
         .tries = {{.moves = "e6 g6 d6 f6 h6",
                    .text = translatable(
                        "That breaks through White's wall, and White has ten or more moves.")}}});
    lesson.steps.push_back(
        {.position = "--------"
                     "--------"
                     "--O---O-"
                     "---OXO--"
                     "--OXXX--"
                     "-O-O-XX-"
                     "-----X--"
                     "-----X-- X",
         .task = translatable("Find the move that leaves White only two replies."),
         .hint =
             translatable("White's disc on c5 is the one that reaches across the middle. Take it."),
         .answers = "b5",
         .praise = translatable("White has only b4 and the X-square g7. Count the replies to each "
                                "move that you consider.")});
    return lesson;
}

CourseLesson tempo_lesson() {
    CourseLesson lesson{
        .id = "tempo",
        .title = translatable("Gaining a tempo"),
        .summary = translatable("A move that opens nothing makes the opponent move first."),
        .reasons = "tempo-missed tempo-given"};
    lesson.steps.push_back(
        {.position = "---O----"
                     "---O----"
                     "XOOOOOO-"
                     "-X-OOO--"
                     "OOXXOOOO"
                     "XXXX----"
                     "---X----"
                     "---X---- X",
         .task = translatable("Neither side wants to break through the other's wall. Find a move "
                              "that passes the turn without opening anything."),
         .hint = translatable("Spare moves are often on an edge."),
         .answers = "a4",
         .praise = translatable("White gains no new move, and must now break your wall with a7, b7 "
                                "or c7. You have won a tempo."),
         .tries = {{.moves = "f2 e1 h3 h2",
                    .text = translatable(
                        "That breaks White's wall, and gives White at least three new moves.")},
                   {.moves = "c4",
                    .reply = "a4",
                    .text = translatable(
                        "White takes the spare move on a4, and it is you who must move again.")}}});
    return lesson;
}

CourseLesson wedges_lesson() {
    CourseLesson lesson{
        .id = "wedges",
        .title = translatable("Wedges"),
        .summary = translatable("A disc between two of theirs on an edge cannot be turned."),
        .reasons = "wedge-missed wedge-allowed"};
    lesson.steps.push_back(
        {.position = "---XXX--"
                     "O-XXXX--"
                     "OOXXXOOO"
                     "OOOXOXOO"
                     "OXOOXOXO"
                     "OXOXOOO-"
                     "-OXOXX--"
                     "OXXXXX-- X",
         .task =
             translatable("White has a corner, but has left a gap on the edge. Make use of it."),
         .hint = translatable("Look at the left edge."),
         .answers = "a7",
         .reply = "g8 a1",
         .praise = translatable("With white discs on both sides, your wedge cannot be trapped. "
                                "From it you take a1 and nearly the whole edge."),
         .tries = {{.moves = "h7 b2 g7 h6 h2 g2",
                    .reply = "a7",
                    .text = translatable("White fills the gap, and the whole row is safe.")}}});
    lesson.steps.push_back(
        {.position = "-OOO-O--"
                     "XXOOO---"
                     "XXXOO---"
                     "XXOXO---"
                     "XXOOOO--"
                     "XXXOXX--"
                     "-XXXX---"
                     "XXXXXO-- X",
         .task = translatable("Find the wedge that wins a corner."),
         .hint = translatable("Look for a gap of one square between white discs."),
         .answers = "e1",
         .reply = "f2 a1",
         .praise = translatable("The wedge takes the corner a1. When you play on an edge yourself, "
                                "beware of leaving a gap of one square.")});
    return lesson;
}

} // namespace

std::vector<CourseLesson> midgame_lessons() {
    return {quiet_moves_lesson(), frontier_lesson(), mobility_lesson(), tempo_lesson(),
            wedges_lesson()};
}

} // namespace kansosen::othello
