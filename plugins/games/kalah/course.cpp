#include "course.hpp"

namespace kansosen::kalah {
namespace {

CourseLesson rules_lesson() {
    CourseLesson lesson{.id = "rules",
                        .title = translatable("The rules"),
                        .summary = translatable("Sow seeds, and gather the most in your store."),
                        .flags = KS_LESSON_RULES};
    lesson.steps.push_back(
        {.position = "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S",
         .task = translatable(
             "You are South, with six pits and a store. Tap your pit 5 to sow its seeds."),
         .answers = "5",
         .praise = translatable("The seeds go anticlockwise, one to a hole: along your pits, into "
                                "your store and on into North's pits. They skip North's store.")});
    lesson.steps.push_back(
        {.position = "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S",
         .task = translatable(
             "If your last seed lands in your store, you move again. Which pit does that?"),
         .hint = translatable("Each pit has four seeds. Count four holes back from your store."),
         .answers = "3",
         .praise = translatable("The fourth seed lands in your store, so it is still your turn.")});
    lesson.steps.push_back(
        {.position = "2 3 0 4 5 1 6 / 3 2 4 6 1 5 6 S",
         .task = translatable("If your last seed lands in an empty pit of yours, it captures the "
                              "seeds opposite. Capture the six."),
         .hint = translatable("Your pit 3 is empty. Which pit's last seed lands there?"),
         .answers = "1",
         .praise = translatable("The six seeds go to your store, with the one that captured them. "
                                "An empty pit opposite gives no capture.")});
    lesson.steps.push_back(
        {.position = "0 0 0 0 0 1 24 / 0 1 2 0 0 0 20 S",
         .task =
             translatable("The game ends when either side's pits are empty. Play your last seed."),
         .answers = "6",
         .praise = translatable(
             "North stores the seeds that are left on its side. You have more, and win 25–23.")});
    return lesson;
}

CourseLesson extra_turns_lesson() {
    CourseLesson lesson{.id = "extra-turns",
                        .title = translatable("Chains of extra turns"),
                        .summary = translatable("Play the pit nearest your store first."),
                        .reasons = "extra-turn-missed chain-missed extra-turn-given chain-given"};
    lesson.steps.push_back(
        {.position = "0 6 6 6 2 1 3 / 0 7 6 2 6 0 3 S",
         .task = translatable("Two of your pits end in your store. In the right order, they give "
                              "you three extra turns. Which comes first?"),
         .hint = translatable("Sowing one pit adds a seed to each pit after it."),
         .answers = "6",
         .tries = {{.moves = "5",
                    .text = translatable(
                        "That drops a second seed into pit 6, which now goes past your store.")}}});
    lesson.steps.push_back({.task = translatable("Keep the turn again."),
                            .hint = translatable("Pit 5 is two holes from your store."),
                            .answers = "5"});
    lesson.steps.push_back(
        {.task = translatable("That has put a new seed in pit 6. Go on."),
         .answers = "6",
         .praise = translatable("You have stored three seeds, and it is still your turn. Look for "
                                "such chains on North's side too, before you sow into it.")});
    return lesson;
}

CourseLesson captures_lesson() {
    CourseLesson lesson{.id = "captures",
                        .title = translatable("Captures"),
                        .summary = translatable("An empty pit of yours aims at the pit opposite."),
                        .reasons = "capture-missed points-missed"};
    lesson.steps.push_back(
        {.position = "3 0 2 0 4 0 12 / 0 1 9 2 0 0 15 S",
         .task = translatable("You have three empty pits. See what lies opposite them, and take "
                              "the most that you can."),
         .hint = translatable("North's nine seeds lie opposite your pit 4."),
         .answers = "1",
         .praise = translatable("That is ten seeds in one move. On each turn, check which of your "
                                "pits reach an empty one.")});
    return lesson;
}

CourseLesson defence_lesson() {
    CourseLesson lesson{.id = "defence",
                        .title = translatable("Guard your full pits"),
                        .summary = translatable("A full pit opposite an empty one is in danger."),
                        .reasons = "capture-allowed capture-conceded points-lost"};
    lesson.steps.push_back(
        {.position = "1 2 0 14 0 0 9 / 3 1 0 1 5 3 9 S",
         .task = translatable("North is about to make a large capture. Find it, and prevent it."),
         .hint = translatable("Which of your pits lies opposite an empty one?"),
         .answers = "4",
         .praise =
             translatable("Sowing the pit takes its seeds out of danger. Another defence is to "
                          "drop a seed into the empty pit, or into the one that reaches it."),
         .tries = {
             {.moves = "1 2",
              .reply = "2",
              .text = translatable(
                  "North's single seed lands opposite your pit 4, and captures all of it.")}}});
    return lesson;
}

CourseLesson round_the_board_lesson() {
    CourseLesson lesson{.id = "round-the-board",
                        .title = translatable("Round the board"),
                        .summary =
                            translatable("A full pit can come back to capture on your own side."),
                        .reasons = "capture-forgone"};
    lesson.steps.push_back(
        {.position = "0 1 2 1 8 8 4 / 5 5 0 5 1 6 2 S",
         .task = translatable("No short move captures here. Find the long one that does."),
         .hint = translatable("Count one for your store and six for North's pits."),
         .answers = "6",
         .praise = translatable("The eighth seed comes round to your empty pit 1, and the pit "
                                "opposite has grown on the way."),
         .tries = {
             {.moves = "5",
              .text = translatable("That is one short: the last seed stays on North's side.")}}});
    lesson.steps.push_back({.position = "0 2 2 13 0 0 10 / 0 0 3 1 2 5 10 S",
                            .task = translatable("A full lap is thirteen holes. Use that."),
                            .answers = "4",
                            .praise = translatable("Thirteen seeds end in the pit that they left, "
                                                   "which is empty, so they always capture.")});
    return lesson;
}

CourseLesson ending_lesson() {
    CourseLesson lesson{.id = "ending",
                        .title = translatable("Keep seeds for the end"),
                        .summary = translatable("What is left on your side at the end is yours."),
                        .reasons = "side-emptied"};
    lesson.steps.push_back(
        {.position = "0 3 0 0 0 3 19 / 0 0 0 0 0 1 22 S",
         .task = translatable(
             "You are three behind, but North has only one seed left to play. Find the win."),
         .answers = "2",
         .reply = "6",
         .praise = translatable(
             "North runs out, and all six seeds on your side are yours. You win 25–23."),
         .tries = {{.moves = "6",
                    .text = translatable(
                        "That stores one seed, but gives North two, and more moves with them.")}}});
    return lesson;
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(),   extra_turns_lesson(),     captures_lesson(),
            defence_lesson(), round_the_board_lesson(), ending_lesson()};
}

} // namespace kansosen::kalah
