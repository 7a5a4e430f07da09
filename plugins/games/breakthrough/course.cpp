#include "course.hpp"

namespace kansosen::breakthrough {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary = translatable("Be the first to get a piece to the far row."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX X",
         .task = translatable("You are White. Tap a piece in your front row, and then a square "
                              "ahead of it, straight or diagonally."),
         .answers =
             "a2a3 a2b3 b2a3 b2b3 b2c3 c2b3 c2c3 c2d3 d2c3 d2d3 d2e3 e2d3 e2e3 e2f3 f2e3 f2f3",
         .praise = translatable("A piece moves one square forward, and never back. The rules are "
                                "the same on the larger board.")});
    lesson.steps.push_back(
        {.position = "OOOOOO/OO--OO/--OO--/--X---/XX-X-X/XXXXXX X",
         .task = translatable("A piece captures only diagonally. Capture with your piece on c3."),
         .answers = "c3d4",
         .praise = translatable(
             "The piece straight ahead only blocked your way. You never have to capture.")});
    lesson.steps.push_back(
        {.position = "OO--OO/---X-O/-O----/----X-/X-----/XX--XX X",
         .task = translatable("Reach the far row with any piece to win. Do it now."),
         .answers = "d5c6 d5d6 d5e6",
         .praise =
             translatable("One piece is enough, however many you have lost. There are no draws.")});
    return lesson;
}

CourseLesson last_defence_lesson() {
    CourseLesson lesson{.id = "last-defence",
                        .title = translatable("The last defence"),
                        .summary =
                            translatable("Capture a piece that is one step from your home row."),
                        .reasons = "threat-ignored win-allowed runner-allowed"};
    lesson.steps.push_back(
        {.position = "-----O/-O----/-XO---/--X---/-----O/---XX- X",
         .task = translatable("You have an attack of your own, but look at Black's first."),
         .hint = translatable("Which black piece is one step from winning?"),
         .answers = "e1f2",
         .praise = translatable(
             "A piece has up to three ways forward, so you cannot block it. You must capture it."),
         .tries = {{.moves = "b4a5 b4c5 c3d4 d1c2 d1d2 d1e2",
                    .reply = "f2f1",
                    .text = translatable("Black reaches your home row first.")}}});
    return lesson;
}

CourseLesson runners_lesson() {
    CourseLesson lesson{.id = "runners",
                        .title = translatable("Runners"),
                        .summary =
                            translatable("Count the steps, and see who could capture on the way."),
                        .reasons = "runner-missed win-missed"};
    lesson.steps.push_back(
        {.position = "-----O/-O----/-X----/--XO--/-----X/---X-- X",
         .task = translatable(
             "Both sides are two steps from winning, and it is your move. Win the race."),
         .hint = translatable("Step round the piece in front of you."),
         .answers = "b4c5 b4a5",
         .praise = translatable("Pieces cannot capture sideways or backward, so once you are level "
                                "with a defender you are past it.")});
    lesson.steps.push_back(
        {.position = "-O--O-/------/X--O--/-O---X/------/--XX-- X",
         .task = translatable("This time a defender waits on the far row. Find the square where it "
                              "cannot capture you."),
         .hint = translatable("A piece cannot capture straight ahead."),
         .answers = "a4b5",
         .reply = "b3a2 b5a6",
         .praise = translatable(
             "Right in front of a lone defender you are safe, and you pass it diagonally."),
         .tries = {{.moves = "a4a5",
                    .reply = "b6a5",
                    .text = translatable(
                        "That square is diagonal to the defender, which captures you.")}}});
    return lesson;
}

CourseLesson loose_pieces_lesson() {
    CourseLesson lesson{.id = "loose-pieces",
                        .title = translatable("Undefended pieces"),
                        .summary = translatable("A piece is defended only from diagonally behind."),
                        .reasons = "capture-missed piece-undefended piece-lost piece-missed"};
    lesson.steps.push_back(
        {.position = "O-----/-O--O-/---OO-/---X--/-X---X/-X---- X",
         .task = translatable("One black piece looks defended, but is not. Take it."),
         .hint = translatable("Your piece on d3 is under attack too, so act now."),
         .answers = "d3e4",
         .praise = translatable("The piece on e5 stands straight behind, so it cannot take back. "
                                "Check your own pieces in the same way."),
         .tries = {{.moves = "d3c4",
                    .reply = "b5c4",
                    .text = translatable("Nothing defends that square, so you lose the piece.")},
                   {.moves = "f2e3 b2a3",
                    .reply = "e4d3",
                    .text = translatable("Black captures first, and you cannot take back.")}}});
    return lesson;
}

CourseLesson outnumber_lesson() {
    CourseLesson lesson{
        .id = "outnumber",
        .title = translatable("Attack in pairs"),
        .summary = translatable("Break in where you have more attackers than there are defenders."),
        .reasons = "breakthrough-missed breakthrough-allowed piece-outnumbered outpost-missed "
                   "outpost-allowed"};
    lesson.steps.push_back(
        {.position = "OOOO--/------/XX----/----O-/------/-X---- X",
         .task = translatable("Black guards every square ahead of you. Find one that is guarded "
                              "only once, where you can take back."),
         .hint =
             translatable("Your other piece must stay diagonally behind the one that advances."),
         .answers = "a4a5",
         .reply = "b6a5",
         .tries = {{.moves = "b4b5",
                    .reply = "a6b5 a4b5 c6b5",
                    .text = translatable("Two pieces guard b5, so Black has the last capture.")},
                   {.moves = "b4a5",
                    .reply = "b6a5",
                    .text = translatable(
                        "Your other piece is straight behind, and cannot take back.")}}});
    lesson.steps.push_back(
        {.task = translatable("Black had to capture. Take back."),
         .answers = "b4a5",
         .reply = "e3e2 a5b6",
         .praise = translatable(
             "The first piece drew the defender away, and nothing can stop the second.")});
    return lesson;
}

CourseLesson home_row_lesson() {
    CourseLesson lesson{
        .id = "home-row",
        .title = translatable("Keep your guards at home"),
        .summary = translatable("Two pieces side by side on the home row stop a lone attacker."),
        .reasons = "guard-moved"};
    lesson.steps.push_back(
        {.position = "-O----/---O--/----O-/-X---O/-----X/---XX- X",
         .task = translatable("Black is coming closer. Decide which of your pieces are needed "
                              "where they are, and move another."),
         .hint = translatable("The pieces on d1 and e1 do their work by standing still."),
         .answers = "b3a4 b3b4",
         .praise = translatable("Your guards already cover every square that Black can enter by, "
                                "so your free piece has time to run."),
         .tries = {
             {.moves = "d1e2",
              .reply = "f3e2",
              .text = translatable(
                  "The guard is captured, and the one on e1 cannot take straight ahead.")},
             {.moves = "d1c2 d1d2",
              .reply = "f3e2",
              .text = translatable("Nothing guards e2 any more, and Black walks in.")},
             {.moves = "b3c4",
              .reply = "d5c4",
              .text = translatable("That is the right piece, but Black guards that square.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(),        last_defence_lesson(), runners_lesson(),
            loose_pieces_lesson(), outnumber_lesson(),    home_row_lesson()};
}

} // namespace kansosen::breakthrough
