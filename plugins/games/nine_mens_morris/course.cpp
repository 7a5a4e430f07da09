// The learner is White. Each position's points are in reading order.
#include "course.hpp"

namespace kansosen::morris {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary =
                            translatable("Place, slide and fly, and take a piece for each mill."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "--B/-B-/---/------/---/WW-/--- W 7 7",
         .task = translatable("You are White, and first place nine pieces. Three on a line are a "
                              "mill. Close one, and then tap a black piece to take it."),
         .hint = translatable("Your two pieces need f2."),
         .answers = "f2xd6 f2xg7",
         .praise = translatable("Each mill that you close takes one piece out of the game.")});
    lesson.steps.push_back(
        {.position = "---/BBB/---/--W--B/---/---/WW- W 5 5",
         .task = translatable("A piece in a mill is safe while others are not. Close your mill, "
                              "and take what you may."),
         .answers = "g1xg4",
         .praise = translatable(
             "Only when all of its pieces are in mills does a side lose one of those.")});
    lesson.steps.push_back(
        {.position = "WW-/B-B/---/-----W/B-B/-W-/--- W 0 0",
         .task = translatable("Once all are placed, a piece slides along a line to the next point. "
                              "Slide one into a mill."),
         .hint = translatable("Tap g4, then g7, and then a black piece."),
         .answers = "g4-g7xb6 g4-g7xc3 g4-g7xe3 g4-g7xf6",
         .praise = translatable("A side that cannot move loses, so keep some room.")});
    lesson.steps.push_back(
        {.position = "---/B--/--W/----B-/B--/---/WW- W 0 0",
         .task =
             translatable("With only three pieces, you may fly to any empty point. Close a mill."),
         .hint = translatable("Fly from e5 to g1."),
         .answers = "e5-g1xb6 e5-g1xc3 e5-g1xf4",
         .praise = translatable("Black has only two pieces, so you win.")});
    return lesson;
}

CourseLesson block_lesson() {
    CourseLesson lesson{.id = "block",
                        .title = translatable("Block a mill"),
                        .summary = translatable("Two on a line threaten to take a piece."),
                        .reasons = "points-lost"};
    lesson.steps.push_back(
        {.position = "--W/BB-/W-B/W-B-W-/---/WB-/--- W 2 2",
         .task = translatable("Black is about to close a mill. Stop it."),
         .hint = translatable("Which line has two black pieces and an empty point?"),
         .answers = "f6",
         .praise = translatable("Check both lines through Black's last piece before each move.")});
    return lesson;
}

CourseLesson two_threats_lesson() {
    CourseLesson lesson{.id = "two-threats",
                        .title = translatable("Two threats at once"),
                        .summary = translatable("Every point is on two lines."),
                        .reasons = "points-missed"};
    lesson.steps.push_back(
        {.position = "W-B/---/B--/B--BWW/---/-W-/-BW W 2 2",
         .task =
             translatable("You have two pieces left to place. Threaten two mills with the first."),
         .hint = translatable("Find an empty point whose two lines each have one of your pieces "
                              "and none of Black's."),
         .answers = "f2",
         .praise = translatable("Black can block b2 or f6, and you close the other mill.")});
    return lesson;
}

CourseLesson what_to_take_lesson() {
    CourseLesson lesson{.id = "what-to-take",
                        .title = translatable("What to take"),
                        .summary = translatable("Take the piece that is about to make a mill.")};
    lesson.steps.push_back(
        {.position = "-W-/B-B/WB-/WB---B/-W-/W-B/-W- W 0 0",
         .task = translatable(
             "You can close a mill, but Black threatens two. Take the piece that stops both."),
         .hint = translatable("Slide from b2 to d2. Which piece do both of Black's mills need?"),
         .answers = "b2-d2xf6",
         .praise = translatable("Before you take a piece, look for Black's next mill."),
         .tries = {{.moves = "b2-d2xb4 b2-d2xf2 b2-d2xg4",
                    .reply = "d5-d6xd7",
                    .text = translatable("Black still closes a mill, and takes a piece back.")}}});
    return lesson;
}

CourseLesson open_a_mill_lesson() {
    CourseLesson lesson{.id = "open-a-mill",
                        .title = translatable("Open your mill"),
                        .summary = translatable("Step out of a mill, and close it again.")};
    lesson.steps.push_back(
        {.position = "W--/-B-/W--/-B---B/-B-/WWW/B-- W 0 0",
         .task = translatable(
             "A mill takes a piece each time it closes. Open yours where Black cannot step in."),
         .hint = translatable("No black piece may be next to the point that you leave."),
         .answers = "f2-f4",
         .praise = translatable("Black cannot reach f2, so you slide back and take a piece."),
         .tries = {{.moves = "d2-d1",
                    .reply = "d3-d2",
                    .text = translatable("Black steps in, and the mill is gone.")}}});
    return lesson;
}

CourseLesson running_mill_lesson() {
    CourseLesson lesson{.id = "running-mill",
                        .title = translatable("The running mill"),
                        .summary = translatable("One piece can close a mill on every move.")};
    lesson.steps.push_back(
        {.position = "-B-/--B/--B/B----B/-B-/W-W/WWW W 0 0",
         .task = translatable("Open one mill and close another with the same move."),
         .hint = translatable("Which piece can slide between b2 and f2?"),
         .answers = "d1-d2xa4 d1-d2xd3 d1-d2xd7 d1-d2xe5 d1-d2xf6 d1-d2xg4",
         .praise = translatable("That piece can go back and forth, and take a piece each time. "
                                "Take the one on d3 now or next, before it can step in.")});
    return lesson;
}

CourseLesson blockade_lesson() {
    CourseLesson lesson{.id = "blockade",
                        .title = translatable("The blockade"),
                        .summary = translatable("A side that cannot move loses."),
                        .reasons = "win-missed"};
    lesson.steps.push_back(
        {.position = "BWB/W-W/---/W----W/---/-W-/B-B W 0 0",
         .task = translatable("Black has little room. Win in one move."),
         .hint = translatable("Which empty point can Black still reach?"),
         .answers = "d2-d1",
         .praise =
             translatable("A corner has only two neighbours, so pieces there are easy to shut in."),
         .tries = {{.moves = "d7-d6xa1 d7-d6xa7 d7-d6xg1 d7-d6xg7",
                    .text = translatable("That leaves Black three pieces, which may fly.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(),        block_lesson(),       two_threats_lesson(),
            what_to_take_lesson(), open_a_mill_lesson(), running_mill_lesson(),
            blockade_lesson()};
}

} // namespace kansosen::morris
