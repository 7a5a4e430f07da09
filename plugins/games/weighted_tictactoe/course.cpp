#include "course.hpp"

namespace kansosen::tictactoe {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary =
                            translatable("Three in a row wins. Otherwise the higher total does."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "4 9 2 3 5 7 8 1 6",
         .task = translatable(
             "You are Red. Claiming a cell adds its number to your total. Claim the largest."),
         .answers = "b1",
         .reply = "a3",
         .praise = translatable(
             "You have 9 points. Numbers can be negative too, and those lower your total.")});
    lesson.steps.push_back(
        {.position = "1 2 3 9 8 4 5 6 7 XX-OO----",
         .task = translatable(
             "Blue is far ahead on points, but three in a row wins at once. Make your line."),
         .answers = "c1",
         .praise = translatable("A row, a column or a diagonal wins, whatever the totals.")});
    lesson.steps.push_back(
        {.position = "5 2 6 4 7 3 9 1 8 XOXXOOOX-",
         .task = translatable("Nobody can make a line here. Claim the last cell."),
         .answers = "c3",
         .praise = translatable("The higher total wins, 24–21. The numbers always have an odd sum, "
                                "so there are no draws.")});
    return lesson;
}

CourseLesson lines_first_lesson() {
    CourseLesson lesson{.id = "lines-first",
                        .title = translatable("Lines come first"),
                        .summary = translatable("No number is worth losing to a line."),
                        .reasons = "line-allowed line-missed threat-ignored win-allowed"};
    lesson.steps.push_back(
        {.position = "9 3 1 4 5 2 6 8 7 X--OO--X-",
         .task = translatable("The 7 is the largest number left. Is it the best move?"),
         .hint = translatable("Look at Blue's two cells."),
         .answers = "c2",
         .praise = translatable("The block is worth only 2, but it keeps you in the game, and your "
                                "lead is enough to win."),
         .tries = {{.moves = "c3 a3 b1 c1",
                    .reply = "c2",
                    .text = translatable(
                        "Blue completes the middle row, and your points count for nothing.")}}});
    return lesson;
}

CourseLesson big_numbers_lesson() {
    CourseLesson lesson{.id = "big-numbers",
                        .title = translatable("Take the big numbers"),
                        .summary = translatable("When no line is near, the totals decide."),
                        .reasons = "number-conceded points-missed points-lost"};
    lesson.steps.push_back(
        {.position = "5 9 6 7 4 2 8 1 3 --XX-OO-X",
         .task = translatable(
             "You are Blue, and six points behind. Red has no threat. Only one move wins."),
         .answers = "b1",
         .reply = "a1 b2 b3",
         .praise =
             translatable("A cell counts twice: you gain it, and Red does not. You win 23–22."),
         .tries = {{.moves = "a1 b2",
                    .reply = "b1",
                    .text = translatable("Red takes the 9, and you cannot catch up.")},
                   {.moves = "b3",
                    .reply = "a1 b1 b2",
                    .text = translatable("Red gets two threats at once, and makes a line.")}}});
    return lesson;
}

CourseLesson double_threat_lesson() {
    CourseLesson lesson{.id = "double-threat",
                        .title = translatable("Two threats at once"),
                        .summary = translatable("The opponent can block only one."),
                        .reasons = "double-threat-missed double-threat-allowed win-missed"};
    lesson.steps.push_back(
        {.position = "9 8 3 6 7 1 5 4 2 ---O--XXO",
         .task = translatable("Forget the numbers for a moment. Find the cell that gives you two "
                              "ways to make a line."),
         .hint = translatable("Look for a cell that is in line with both of yours."),
         .answers = "b2",
         .reply = "b1",
         .tries = {
             {.moves = "a1",
              .reply = "c2 c1 b2",
              .text = translatable("The 9 is tempting, but it is Blue who gets two threats.")}}});
    lesson.steps.push_back(
        {.task = translatable("Blue has blocked the column. Complete the other line."),
         .answers = "c1",
         .praise = translatable(
             "Look for a double threat, yours or Blue's, before you compare the numbers.")});
    return lesson;
}

CourseLesson forcing_lesson() {
    CourseLesson lesson{
        .id = "forcing",
        .title = translatable("Choose their move"),
        .summary = translatable("A threat forces the opponent to take the cell that blocks it."),
        .reasons = "forced-number number-taken"};
    lesson.steps.push_back(
        {.position = "2 3 1 7 5 4 9 6 8 -O-X--OX-",
         .task = translatable("You want the 8, but it can wait. First make a threat that Blue must "
                              "block with a small number."),
         .hint = translatable("Try the middle row."),
         .answers = "b2",
         .reply = "c2 c3",
         .praise = translatable("Blue had to take the 4, so you get both the 5 and the 8."),
         .tries = {
             {.moves = "c3",
              .reply = "c1",
              .text = translatable("Blue now has two threats, along the top and on the diagonal.")},
             {.moves = "c2",
              .reply = "b2",
              .text =
                  translatable("That is a threat, but Blue is glad to block it in the centre.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(), lines_first_lesson(), big_numbers_lesson(), double_threat_lesson(),
            forcing_lesson()};
}

} // namespace kansosen::tictactoe
