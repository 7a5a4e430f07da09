#include "course.hpp"

namespace kansosen::othello {
namespace {

CourseLesson parity_lesson() {
    CourseLesson lesson{.id = "parity",
                        .title = translatable("Parity"),
                        .summary = translatable("Try to have the last move in each empty region."),
                        .reasons = "parity-lost"};
    lesson.steps.push_back(
        {.position = "O-OXXXXX"
                     "O-OOXXXX"
                     "OXOXOXXX"
                     "OXOOXOXX"
                     "OXOXOXXX"
                     "OOXXOOXX"
                     "OOOOXXOX"
                     "-OOOOOOO X",
         .task = translatable("The empty squares form two regions, of one square and of two. Where "
                              "do you play to get the last move in both?"),
         .answers = "a8",
         .reply = "b2 b1",
         .praise = translatable("Play in the odd region first. White has to open the even one, and "
                                "you have the last word there too."),
         .tries = {{.moves = "b1",
                    .reply = "b2 a8",
                    .text = translatable(
                        "White gets the last move at the top, and you lose by two discs.")},
                   {.moves = "b2",
                    .reply = "b1 a8",
                    .text = translatable(
                        "White gets the last move at the top, and you lose by two discs.")}}});
    lesson.steps.push_back(
        {.position = "OOOOOOOO"
                     "OXXXXOO-"
                     "OXOXOOXO"
                     "OXOXOOXO"
                     "OXXOOOXO"
                     "OOXOOOXO"
                     "O-OXXXXO"
                     "-OOOOOXO X",
         .task = translatable("A corner is on offer. Only one move wins."),
         .hint = translatable("Count the empty squares in each region."),
         .answers = "h2",
         .reply = "b7 a8",
         .praise = translatable("The odd region came first, even before a corner. You win 33–31."),
         .tries = {{.moves = "a8",
                    .reply = "h2 b7",
                    .text = translatable("The corner can wait. White takes the lone square h2, and "
                                         "you lose by eight.")}}});
    return lesson;
}

CourseLesson passes_lesson() {
    CourseLesson lesson{.id = "passes",
                        .title = translatable("Forcing a pass"),
                        .summary =
                            translatable("Near the end, two moves in a row are worth many discs."),
                        .reasons = "pass-missed pass-forced"};
    lesson.steps.push_back(
        {.position = "OXXXXX-O"
                     "OXXXXXOO"
                     "OOOOOOOO"
                     "OXOOOOXO"
                     "OXOOOOXO"
                     "OOXOOOOO"
                     "OXOOOO--"
                     "XXXXXXX- X",
         .task = translatable("Find the move that leaves White with no reply."),
         .hint = translatable(
             "White can play only by trapping a disc of yours. Put none near the bottom right."),
         .answers = "g1",
         .reply = "pass h7 h8 g7",
         .praise = translatable(
             "White has to pass, and you play three of the last four moves. You win by fourteen."),
         .tries = {{.moves = "h7 g7",
                    .reply = "g1",
                    .text = translatable("That turns more discs, but White takes g1 and wins.")}}});
    return lesson;
}

CourseLesson counting_lesson() {
    CourseLesson lesson{.id = "counting",
                        .title = translatable("Counting the end"),
                        .summary = translatable("Count what you turn, less what is turned back.")};
    lesson.steps.push_back(
        {.position = "O-XXXOXX"
                     "-OXXOOXO"
                     "OXOOXOXX"
                     "XXOOXOXX"
                     "XXXXXOXX"
                     "OOXOXOOX"
                     "OOOOOOOX"
                     "XXXXXXXX X",
         .task = translatable("Two squares are left. For each, count the discs that you turn, and "
                              "then those that White turns. One order wins."),
         .answers = "b1",
         .reply = "a2",
         .praise =
             translatable("You turn only one disc, but leave White little to turn. You win 34–30."),
         .tries = {{.moves = "a2",
                    .reply = "b1",
                    .text = translatable(
                        "You turn two, but White's reply turns more. You lose 31–33.")}}});
    lesson.steps.push_back(
        {.position = "OOOOOOOX"
                     "XXXXOOXX"
                     "OXOOOOXX"
                     "OOXOOOOX"
                     "OOXOOOXX"
                     "OOOXXOXX"
                     "-OOOXOXX"
                     "-XXXXXXX X",
         .task = translatable("One move turns eight discs, and the other five. Count White's reply "
                              "before you choose."),
         .answers = "a8",
         .reply = "a7",
         .praise = translatable(
             "The smaller move wins 34–30. At the end, counting beats every rule of thumb."),
         .tries = {{.moves = "a7",
                    .reply = "a8",
                    .text = translatable(
                        "White takes the corner, and turns back too many. You lose 31–33.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> endgame_lessons() {
    return {parity_lesson(), passes_lesson(), counting_lesson()};
}

} // namespace kansosen::othello
