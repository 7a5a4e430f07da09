#include "course.hpp"

namespace kansosen::othello {
namespace {

CourseLesson corners_lesson() {
    CourseLesson lesson{.id = "corners",
                        .title = translatable("Corners"),
                        .summary = translatable("A disc in a corner can never be turned."),
                        .reasons = "corner-missed corner-forgone"};
    lesson.steps.push_back(
        {.position = "--------"
                     "---O----"
                     "--XO----"
                     "--OOOO--"
                     "---OOO--"
                     "---XOX--"
                     "--X-XX--"
                     "-----XO- X",
         .task = translatable(
             "Most discs change colour many times. Find the move that gives you a disc for good."),
         .hint = translatable("White has just played beside a corner."),
         .answers = "h8",
         .praise = translatable("Nothing can trap a corner, since no square lies beyond it. The "
                                "discs beside it on the edge are safe now too."),
         .tries = {{.moves = "c5 g3 e3 b3 e1 f3 d1",
                    .reply = "e8",
                    .text = translatable(
                        "White turns your disc on f8, and your way to the corner h8 is gone.")}}});
    return lesson;
}

CourseLesson guard_corners_lesson() {
    CourseLesson lesson{.id = "guard-corners",
                        .title = translatable("Do not give a corner away"),
                        .summary = translatable("Before you move, see what your move allows."),
                        .reasons = "corner-given"};
    lesson.steps.push_back(
        {.position = "--OOO---"
                     "--OOO---"
                     "OXOOOO-X"
                     "OOOOOOOO"
                     "OOOOOO-X"
                     "-OO-X-X-"
                     "-----X--"
                     "-------- X",
         .task = translatable(
             "You have three moves, and two of them hand White a corner. Play the safe one."),
         .hint = translatable("Could White trap your new disc from a corner?"),
         .answers = "g3",
         .praise = translatable("White needs one of your discs beside a corner to take it, and you "
                                "have offered none."),
         .tries = {{.moves = "b7",
                    .reply = "a8",
                    .text = translatable(
                        "White traps your new disc along the diagonal, and has the corner.")},
                   {.moves = "b1",
                    .reply = "a1",
                    .text = translatable(
                        "White traps your new disc along the edge, and has the corner.")}}});
    return lesson;
}

CourseLesson x_squares_lesson() {
    CourseLesson lesson{
        .id = "x-squares",
        .title = translatable("X-squares"),
        .summary =
            translatable("The square diagonally beside an empty corner is the worst on the board."),
        .reasons = "risky-square"};
    lesson.steps.push_back(
        {.position = "--------"
                     "--X-----"
                     "---XOX--"
                     "---OOO--"
                     "---OOX--"
                     "-OOO--X-"
                     "--OO----"
                     "---O---- X",
         .task = translatable("The X-squares are b2, g2, b7 and g7. One of your two moves is on "
                              "one. Which move is better?"),
         .answers = "c5",
         .praise = translatable("An X-square may look safe for now, but one white disc on the long "
                                "diagonal is enough to take the corner through it."),
         .tries = {{.moves = "b7",
                    .reply = "c5",
                    .text = translatable("White gets onto the long diagonal, and is ready to take "
                                         "a8 through your disc on b7.")}}});
    lesson.steps.push_back(
        {.position = "--OOOO--"
                     "O-OOOO--"
                     "OOOOOXXX"
                     "OOOOOOXX"
                     "OOOOO--X"
                     "O-OOOO--"
                     "--OOOX--"
                     "----O--- X",
         .task = translatable(
             "You are far behind in discs, and one move would turn six. Keep the corners safe."),
         .answers = "f5",
         .praise = translatable("Stay off an X-square while its corner is empty. Once the corner "
                                "is taken, it is a square like any other."),
         .tries = {
             {.moves = "b7",
              .text = translatable("Six discs are not worth an X-square. You would have to keep "
                                   "White off the whole diagonal for the rest of the game.")},
             {.moves = "b8",
              .reply = "c8",
              .text = translatable("That is beside the empty corner too. White attacks it along "
                                   "the edge, and aims at a8.")}}});
    return lesson;
}

CourseLesson c_squares_lesson() {
    CourseLesson lesson{.id = "c-squares",
                        .title = translatable("C-squares"),
                        .summary =
                            translatable("The edge squares beside an empty corner need care."),
                        .reasons = "corner-lost"};
    lesson.steps.push_back(
        {.position = "--------"
                     "--------"
                     "--O-XX--"
                     "--OOXOOO"
                     "--XOOOOO"
                     "--XOOOOO"
                     "---OOO--"
                     "----OO-- X",
         .task = translatable(
             "A C-square is on the edge, next to a corner. You can play on one here. Should you?"),
         .answers = "b4 c2",
         .praise = translatable("With white discs next to it on the edge, the C-square h7 would "
                                "have lost the corner at once."),
         .tries = {{.moves = "h7",
                    .reply = "h8",
                    .text = translatable("Your disc lies between the corner and White's edge, so "
                                         "White takes the corner.")}}});
    lesson.steps.push_back(
        {.position = "--OOOO--"
                     "--OOOOO-"
                     "-XXXXOXX"
                     "-XXXOOX-"
                     "-XXOXXX-"
                     "-XOOXXXX"
                     "--O-OO--"
                     "--OOOO-- X",
         .task = translatable("Four of your five moves are on C-squares. Find the other one."),
         .answers = "d7",
         .praise = translatable("A C-square is safest when it joins a row of your own discs. "
                                "Beside White's, or alone on an edge, it is a target."),
         .tries = {{.moves = "b1",
                    .reply = "a1",
                    .text = translatable("Your disc lies between the corner and White's edge, so "
                                         "White takes the corner.")},
                   {.moves = "g1",
                    .reply = "h1",
                    .text = translatable("Your disc lies between the corner and White's edge, so "
                                         "White takes the corner.")},
                   {.moves = "b8",
                    .reply = "a8",
                    .text = translatable("Your disc lies between the corner and White's edge, so "
                                         "White takes the corner.")},
                   {.moves = "g8",
                    .reply = "h8",
                    .text = translatable("Your disc lies between the corner and White's edge, so "
                                         "White takes the corner.")}}});
    return lesson;
}

CourseLesson stable_discs_lesson() {
    CourseLesson lesson{.id = "stable-discs",
                        .title = translatable("Stable discs"),
                        .summary =
                            translatable("Build outward from a corner, and your discs stay yours."),
                        .reasons = "stable-discs stable-discs-missed"};
    lesson.steps.push_back(
        {.position = "--X-----"
                     "O-XX-O--"
                     "OOXXO---"
                     "OOXOO---"
                     "OOOOO---"
                     "XOOOO---"
                     "--------"
                     "-------- X",
         .task = translatable(
             "A disc that can never be turned is called stable. Get six of them with one move."),
         .hint = translatable("Look along the left edge."),
         .answers = "a1",
         .praise = translatable(
             "An unbroken row from a corner cannot be trapped. All six count for you at the end."),
         .tries = {{.moves = "f3 f5 f7 f4 c7 d7 f6",
                    .reply = "a7",
                    .text = translatable(
                        "White turns your disc on a6, and you can no longer take the edge.")}}});
    lesson.steps.push_back(
        {.position = "--OOOO--"
                     "--OOOO--"
                     "-XOOXOXX"
                     "-XOXXXXO"
                     "-OOOOOOO"
                     "XXOXXXXX"
                     "--OOXOX-"
                     "---OOOOX X",
         .task = translatable("You own the corner h8. Use it to gain more stable discs."),
         .hint = translatable("Which white discs lie in a row beside your corner?"),
         .answers = "c8",
         .praise = translatable("The row from c8 to h8 is yours for good. This is what makes a "
                                "corner worth so much.")});
    return lesson;
}

} // namespace

std::vector<CourseLesson> corner_lessons() {
    return {corners_lesson(), guard_corners_lesson(), x_squares_lesson(), c_squares_lesson(),
            stable_discs_lesson()};
}

} // namespace kansosen::othello
