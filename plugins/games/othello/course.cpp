#include "course.hpp"

namespace kansosen::othello {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary =
                            translatable("Trap discs to turn them, and finish with the most."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "--------"
                     "--------"
                     "--------"
                     "---OX---"
                     "---XO---"
                     "--------"
                     "--------"
                     "-------- X",
         .task = translatable("Place a disc so that a white disc is trapped between "
                              "it and another of yours."),
         .answers = "d3 c4 f5 e6",
         .praise = translatable(
             "The trapped disc turns to your colour. Every move must trap at least one.")});
    lesson.steps.push_back(
        {.position = "--------"
                     "--------"
                     "---X-X--"
                     "---OOO--"
                     "--XOO---"
                     "--------"
                     "--------"
                     "-------- X",
         .task = translatable("One move can trap whole runs of discs: across, down and diagonally. "
                              "Find the move that turns four."),
         .hint = translatable("Look for a square that traps in three directions."),
         .answers = "f5",
         .praise =
             translatable("All three runs turn at once. You cannot choose to leave any of them.")});
    lesson.steps.push_back(
        {.position = "OOOOOO-O"
                     "XXXXXXO-"
                     "XXOOXOOX"
                     "XXOOOXOX"
                     "XXXOOOOX"
                     "XXOXOOOX"
                     "XXXOOOOX"
                     "OXOOOOO- X",
         .task = translatable("The game is nearly over. Play in the bottom right corner, h8."),
         .answers = "h8",
         .reply = "pass",
         .praise = translatable("White cannot trap anything, and so has to pass. You may pass only "
                                "when you have no move.")});
    lesson.steps.push_back(
        {.task = translatable("It is your turn again. Play g1, on the top row."),
         .answers = "g1",
         .praise = translatable(
             "Neither side can move, so the game ends. You have more discs, and win.")});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    std::vector<CourseLesson> lessons{rules_lesson()};
    for (const auto& part : {corner_lessons(), midgame_lessons(), endgame_lessons()}) {
        lessons.insert(lessons.end(), part.begin(), part.end());
    }
    return lessons;
}

} // namespace kansosen::othello
