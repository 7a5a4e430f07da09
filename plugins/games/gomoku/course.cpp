// The learner is Black, which is X. Each position's rows run from the top.
#include "course.hpp"

namespace kansosen::gomoku {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary = translatable("Put down stones, and make five in a row."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "---------/---------/---------/---------/---------/"
                     "---------/---------/---------/---------",
         .task = translatable(
             "You are Black. Stones go where the lines meet. Tap the centre of the board."),
         .answers = "e5",
         .reply = "e6",
         .praise = translatable(
             "Any empty point will do, but the centre has the most room. Stones never move.")});
    lesson.steps.push_back(
        {.position = "---------/---------/---------/----OX---/---OX----/"
                     "---XO----/--X------/-O-------/---------",
         .task = translatable("Five in a row win: across, up or diagonally. Win now."),
         .hint = translatable("Follow your diagonal to its open end."),
         .answers = "g7",
         .praise =
             translatable("That is five. If the board fills with no five, the game is a draw.")});
    lesson.steps.push_back(
        {.position = "---------/---------/----O----/---O--O--/-XXX-XX--/"
                     "--O--O---/---------/---------/---------",
         .task = translatable("A longer row wins too. Make six."),
         .answers = "e5",
         .praise = translatable(
             "Some rules do not count six in a row, but here it wins for either side.")});
    return lesson;
}

CourseLesson block_fours_lesson() {
    CourseLesson lesson{
        .id = "block-fours",
        .title = translatable("Block every four"),
        .summary = translatable("Four of five points in a row win next turn, even with a gap."),
        .reasons = "threat-ignored"};
    lesson.steps.push_back({.position = "---------/---------/------O--/----XO---/---X-----/"
                                        "---OXX---/--O------/---------/---------",
                            .task = translatable("White is about to win. Stop it."),
                            .hint = translatable("Look along the diagonals for a gap."),
                            .answers = "e5",
                            .praise = translatable("A four with a gap is easy to miss. Look along "
                                                   "all four lines through White's last stone.")});
    return lesson;
}

CourseLesson open_four_lesson() {
    CourseLesson lesson{.id = "open-four",
                        .title = translatable("The open four"),
                        .summary = translatable("A four with both ends free cannot be stopped."),
                        .reasons = "double-threat-missed"};
    lesson.steps.push_back(
        {.position = "---------/---------/---------/---------/---XXX---/"
                     "---------/--OOO----/---------/---------",
         .task = translatable(
             "Each side has three in a row, and it is your turn. Make two threats at once."),
         .hint = translatable("Make four with an empty point at each end."),
         .answers = "c5 g5",
         .praise = translatable("White can block one end, and you win at the other."),
         .tries = {{.moves = "b5",
                    .reply = "c5",
                    .text = translatable(
                        "A four with a gap makes only one threat, and White blocks it.")}}});
    lesson.steps.push_back(
        {.position = "---------/---------/--OOO----/-----X---/---------/"
                     "---X-----/--X------/---------/---------",
         .task = translatable("A three may have a gap in it. Make an open four from this one."),
         .answers = "e5",
         .praise = translatable("A three that can become an open four is called an open three.")});
    return lesson;
}

CourseLesson block_threes_lesson() {
    CourseLesson lesson{.id = "block-threes",
                        .title = translatable("Block open threes"),
                        .summary = translatable("Once it is an open four, it is too late."),
                        .reasons = "double-threat-allowed win-allowed"};
    lesson.steps.push_back(
        {.position = "---------/---------/----X----/----X----/---OOO---/"
                     "----X----/---------/---------/---------",
         .task = translatable("White has an open three. Stop it while you can."),
         .hint = translatable("Play right next to it, at either end."),
         .answers = "c5 g5",
         .praise = translatable(
             "White can still make a four, but with one end closed, so you can block it."),
         .tries = {{.moves = "b5",
                    .reply = "g5",
                    .text = translatable("That leaves room for an open four.")}}});
    return lesson;
}

CourseLesson four_three_lesson() {
    CourseLesson lesson{.id = "four-three",
                        .title = translatable("Four and three"),
                        .summary = translatable("While White blocks your four, your three grows."),
                        .reasons = "win-missed"};
    lesson.steps.push_back(
        {.position = "---------/---------/-----X---/----OX---/-OXXX----/"
                     "---------/--OOO----/---------/---------",
         .task = translatable("White has an open three, so you can attack only with fours. Find "
                              "the four that also makes a three."),
         .hint = translatable("Where do your row and your column cross?"),
         .answers = "f5",
         .reply = "g5",
         .tries = {{.moves = "g5",
                    .reply = "f5",
                    .text = translatable("White blocks the four, and your column with it.")}}});
    lesson.steps.push_back(
        {.task = translatable("White had to block. Now use the three."),
         .answers = "f4 f8",
         .praise = translatable("That is an open four, and White's three comes too late.")});
    return lesson;
}

CourseLesson double_three_lesson() {
    CourseLesson lesson{.id = "double-three",
                        .title = translatable("Two threes at once"),
                        .summary = translatable("One stone cannot block two open threes.")};
    lesson.steps.push_back(
        {.position = "---------/---------/-----XO--/----OX---/---XX----/"
                     "--OO-----/---------/---------/---------",
         .task = translatable("Make two open threes with one stone."),
         .hint = translatable("Where do your row and your column cross?"),
         .answers = "f5",
         .praise = translatable("Whichever White blocks, the other becomes an open four. Renju "
                                "forbids this to Black, but gomoku does not.")});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(),        block_fours_lesson(), open_four_lesson(),
            block_threes_lesson(), four_three_lesson(),  double_three_lesson()};
}

} // namespace kansosen::gomoku
