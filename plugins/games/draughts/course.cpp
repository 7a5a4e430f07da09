#include "course.hpp"

namespace kansosen::draughts {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary = translatable("Capture or block all of your opponent's pieces."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "B:W21-32:B1-12",
         .task = translatable("You are Black. Tap a man in your front row, and then a square "
                              "diagonally ahead of it."),
         .answers = "9-13 9-14 10-14 10-15 11-15 11-16 12-16",
         .praise = translatable("A man moves one square diagonally forward, and never back.")});
    lesson.steps.push_back(
        {.position = "B:W18,21,23-32:B1-10,12,15",
         .task = translatable(
             "Capture the white man on 18, by jumping over it to the empty square behind."),
         .answers = "15x22",
         .reply = "25x18",
         .praise = translatable("If you can capture, you must. So must White.")});
    lesson.steps.push_back(
        {.position = "B:W14,22,31,32:B2,3,9",
         .task = translatable("A piece goes on jumping while it can. Capture two men in one move."),
         .answers = "9x18x25"});
    lesson.steps.push_back(
        {.position = "B:W19,20:B3,25",
         .task = translatable("Move your man on 25 to the far row."),
         .answers = "25-29 25-30",
         .praise = translatable("It is now a king, which may also go backward.")});
    lesson.steps.push_back(
        {.position = "B:W26:BK30",
         .task = translatable("Capture White's last piece with your king."),
         .answers = "30x23",
         .praise = translatable("A side that cannot move loses. If the same position stands three "
                                "times, the game is drawn.")});
    return lesson;
}

CourseLesson backing_up_lesson() {
    CourseLesson lesson{.id = "backing-up",
                        .title = translatable("Backing up"),
                        .summary =
                            translatable("A piece is safe when the square behind it is filled."),
                        .reasons = "piece-lost threat-ignored"};
    lesson.steps.push_back(
        {.position = "B:W18,22,24:B1,8,15",
         .task = translatable("White threatens to capture your man on 15. Save it."),
         .hint = translatable("Where would White's man land?"),
         .answers = "8-11",
         .praise = translatable("With nowhere to land, White cannot jump."),
         .tries = {{.moves = "15-19",
                    .reply = "24x15",
                    .text = translatable("Your man runs into another capture.")},
                   {.moves = "1-5 1-6",
                    .reply = "18x11x4",
                    .text = translatable("White captures two men, and gets a king.")}}});
    return lesson;
}

CourseLesson two_for_one_lesson() {
    CourseLesson lesson{.id = "two-for-one",
                        .title = translatable("Two for one"),
                        .summary =
                            translatable("Give up a man, and the forced capture sets up your own."),
                        .reasons = "piece-missed win-missed"};
    lesson.steps.push_back(
        {.position = "B:W14,16:B3,8",
         .task = translatable(
             "White must capture whatever you offer. Give one man, and win both of White's."),
         .hint = translatable("Draw the man on 16 in front of your man on 3."),
         .answers = "8-11",
         .reply = "16x7"});
    lesson.steps.push_back(
        {.task = translatable("Now collect."),
         .answers = "3x10x17",
         .praise = translatable(
             "Before every move, look at what you could make your opponent capture.")});
    lesson.steps.push_back(
        {.position = "B:W17,19,24,28:B3,5,7,11",
         .task = translatable("Find the same idea among more pieces."),
         .hint = translatable("Look for a white man that would land with a gap behind it."),
         .answers = "11-15",
         .reply = "19x10 7x14x21",
         .praise = translatable(
             "You gave one man and took two. One extra man is usually enough to win.")});
    return lesson;
}

CourseLesson breeches_lesson() {
    CourseLesson lesson{
        .id = "breeches",
        .title = translatable("Between two pieces"),
        .summary = translatable("A king that attacks two pieces at once wins one of them."),
        .reasons = "double-threat-missed double-threat-allowed"};
    lesson.steps.push_back(
        {.position = "B:WK14,K23:BK4,K22",
         .task = translatable("Attack both white kings with one move."),
         .hint = translatable("There is a square between them where neither can capture you."),
         .answers = "22-18",
         .reply = "14-9 18x27",
         .praise = translatable("Each king blocks the other's jump, and only one can run. Players "
                                "call this the breeches.")});
    return lesson;
}

CourseLesson trapping_lesson() {
    CourseLesson lesson{
        .id = "trapping",
        .title = translatable("Trapping a piece"),
        .summary = translatable("Face a piece with one square between you, and it must give way."),
        .reasons = "win-thrown-away forced-win-missed"};
    lesson.steps.push_back(
        {.position = "B:WK13:BK18",
         .task = translatable("White's king is at the edge. Leave it no safe move."),
         .hint = translatable("Cover both of the squares that it can go to."),
         .answers = "18-14",
         .reply = "13-9 14x5",
         .praise = translatable("White had to move, and either move lost the king.")});
    lesson.steps.push_back(
        {.position = "B:WK26:BK14",
         .task = translatable("Now drive the king to the edge first."),
         .hint = translatable("Stand straight in front of it, two rows away."),
         .answers = "14-18",
         .reply = "26-31 18-23 31-27 23x32",
         .praise =
             translatable("This is called having the opposition. White could only back away.")});
    return lesson;
}

CourseLesson double_corner_lesson() {
    CourseLesson lesson{
        .id = "double-corner",
        .title = translatable("The double corner"),
        .summary = translatable("In a corner with two squares, one king cannot trap another."),
        .reasons = "draw-thrown-away forced-loss-allowed win-allowed"};
    lesson.steps.push_back(
        {.position = "B:WK14:BK6",
         .task = translatable("White's king is hunting yours. Find the one move that draws."),
         .hint = translatable("Squares 1 and 5 make a double corner."),
         .answers = "6-1",
         .reply = "14-10 1-5",
         .praise = translatable("Your king can go between 1 and 5 for ever. Squares 28 and 32 are "
                                "the other double corner."),
         .tries = {{.moves = "6-2",
                    .reply = "14-10 2-7 10x3",
                    .text = translatable("On that edge your king is trapped.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(),    backing_up_lesson(), two_for_one_lesson(),
            breeches_lesson(), trapping_lesson(),   double_corner_lesson()};
}

} // namespace kansosen::draughts
