#include "course.h"

#include "words.h"

#define LIST(type, ...) ((const type* const[]){__VA_ARGS__})
#define COUNT(type, ...) (sizeof LIST(type, __VA_ARGS__) / sizeof(const type*))

#define TRY(...) (&(const ks_wrong_try){.size = sizeof(ks_wrong_try), __VA_ARGS__})
#define STEP(...) (&(const ks_lesson_step){.size = sizeof(ks_lesson_step), __VA_ARGS__})
#define TRIES(...)                                                                                 \
    .tries = LIST(ks_wrong_try, __VA_ARGS__), .try_count = COUNT(ks_wrong_try, __VA_ARGS__)
#define STEPS(...)                                                                                 \
    .steps = LIST(ks_lesson_step, __VA_ARGS__), .step_count = COUNT(ks_lesson_step, __VA_ARGS__)

static const ks_lesson rules_lesson = {
    .size = sizeof(ks_lesson),
    .id = "rules",
    .title = translatable("The rules"),
    .summary = translatable("Drop discs, and be the first with four in a row."),
    .flags = KS_LESSON_RULES,
    STEPS(STEP(.position = "-------/-------/-------/-------/-------/-------",
               .task = translatable("You are Red. Tap any column to drop a disc into it."),
               .answers = "a b c d e f g",
               .praise =
                   translatable("A disc falls to the lowest free hole. Then it is Yellow's turn.")),
          STEP(.position = "-------/-------/-------/-------/-OO----/OXXX---",
               .task = translatable(
                   "Four of your discs in a row win. Complete the row along the bottom."),
               .answers = "e", .praise = translatable("That is four across.")),
          STEP(.position = "-------/-------/-------/---X---/--OX---/--OXO--",
               .task = translatable("A row can also go straight up. Make four."), .answers = "d",
               .praise = translatable("That is four in a column.")),
          STEP(.position = "-------/-------/-------/---XO--/--XOO--/XXOOX--",
               .task = translatable("Diagonals count too, and are the easiest to miss. Make four."),
               .hint = translatable("Follow your discs up and to the right from column b."),
               .answers = "e",
               .praise = translatable("That is four on a diagonal. If the board fills and nobody "
                                      "has four, the game is a draw."))),
};

static const ks_lesson block_lesson = {
    .size = sizeof(ks_lesson),
    .id = "block",
    .title = translatable("Stop their four"),
    .summary = translatable("Before each move, look for the opponent's three."),
    .reasons = "threat-ignored win-allowed",
    STEPS(STEP(.position = "-------/-------/-------/-------/--XX---/XOOO---",
               .task = translatable(
                   "You would like a third disc in your row. But what does Yellow want?"),
               .hint = translatable("Look along the bottom row."), .answers = "e",
               .praise = translatable("An empty hole that would complete four is a threat. Unless "
                                      "you can win at once, block it."),
               TRIES(TRY(.moves = "a b c d f g", .reply = "e",
                         .text = translatable("Yellow completes four along the bottom."))))),
};

static const ks_lesson centre_lesson = {
    .size = sizeof(ks_lesson),
    .id = "centre",
    .title = translatable("The centre column"),
    .summary = translatable("Holes in the middle are part of the most rows."),
    .reasons = "weak-hole",
    STEPS(
        STEP(.position = "-------/-------/-------/-------/-------/-------",
             .task = translatable("Which first move takes part in the most possible rows of four?"),
             .answers = "d",
             .praise =
                 translatable("Every row of four, unless it is upright, needs the centre column. "
                              "With perfect play this is the only first move that wins."),
             TRIES(TRY(.moves = "c e",
                       .text = translatable(
                           "Close. That hole is in five possible rows, and another is in seven.")),
                   TRY(.moves = "a b f g",
                       .text = translatable(
                           "A hole near the side is in only three or four possible rows."))))),
};

static const ks_lesson double_threat_lesson = {
    .size = sizeof(ks_lesson),
    .id = "double-threat",
    .title = translatable("Two threats at once"),
    .summary = translatable("The opponent can block only one."),
    .reasons = "double-threat-missed double-threat-allowed win-missed",
    STEPS(
        STEP(.position = "-------/-------/-------/-O-O---/OXXXO--/XOOXXXO",
             .task = translatable("Find the move that makes two threats at once."),
             .hint = translatable("One hole lies on two of your diagonals."), .answers = "c",
             .reply = "b"),
        STEP(.task = translatable("Yellow has blocked one diagonal. Win on the other."),
             .answers = "d",
             .praise = translatable("Most games between beginners are won by a double threat.")),
        STEP(.position = "-------/-------/-------/-------/---O---/--XX---",
             .task = translatable("Now you are Yellow. Red has only two in a row, but is already "
                                  "planning a double threat. Stop it."),
             .answers = "b e",
             .praise = translatable("Two in a row with room at both ends must be blocked now. "
                                    "Three would be too late."),
             TRIES(TRY(.moves = "a c d", .reply = "e b f",
                       .text = translatable(
                           "Red makes three with both ends open, and you can block only one.")),
                   TRY(.moves = "f g", .reply = "b e a",
                       .text = translatable(
                           "Red makes three with both ends open, and you can block only one."))))),
};

static const ks_lesson stacked_threats_lesson = {
    .size = sizeof(ks_lesson),
    .id = "stacked-threats",
    .title = translatable("One threat above another"),
    .summary = translatable("The block itself lets you win."),
    .reasons = "threat-missed threat-allowed",
    STEPS(STEP(.position = "-------/-------/--OX---/--XO---/--OOX--/--XXO--",
               .task =
                   translatable("Make two threats in the same column, one right above the other."),
               .hint = translatable("One disc can join both your bottom row and your diagonal."),
               .answers = "a", .reply = "b"),
          STEP(.task = translatable("Yellow had to block. What has that made possible?"),
               .answers = "b",
               .praise = translatable("Yellow's own disc lifted yours to the winning hole. There "
                                      "is no defence against two threats like these."))),
};

static const ks_lesson waiting_lesson = {
    .size = sizeof(ks_lesson),
    .id = "waiting",
    .title = translatable("Do not play under a threat"),
    .summary = translatable("Whoever runs out of safe moves loses."),
    .reasons = "under-threat threat-spoiled zugzwang-missed zugzwang-allowed",
    STEPS(STEP(.position = "-XXOX--/-XXXO-O/-XOOOXO/XOOXOOX/XXXOXOO/OOXXOOX",
               .task = translatable("You would win at a5, and Yellow at f6. Neither hole can be "
                                    "reached yet. Find the safe move."),
               .hint = translatable("A disc right under a threat lets the other side play there."),
               .answers = "g", .reply = "f",
               TRIES(TRY(.moves = "f", .reply = "f",
                         .text = translatable("Your disc lifts Yellow to the winning hole.")),
                     TRY(.moves = "a", .reply = "a",
                         .text = translatable(
                             "You played under your own threat, so Yellow can block it.")))),
          STEP(.task = translatable(
                   "Yellow has no safe move left, and has played under its own threat. Block it."),
               .answers = "f", .reply = "a"),
          STEP(.task = translatable("Yellow had to play under your threat. Finish the game."),
               .answers = "a",
               .praise = translatable("A threat that cannot be reached yet is worth keeping. In "
                                      "the end someone has to play under it."))),
};

static const ks_lesson odd_and_even_lesson = {
    .size = sizeof(ks_lesson),
    .id = "odd-and-even",
    .title = translatable("Odd and even rows"),
    .summary = translatable("Red wants threats in rows 3 and 5, and Yellow in rows 2, 4 and 6."),
    .reasons = "odd-threat-missed odd-threat-allowed even-threat-missed even-threat-allowed",
    STEPS(STEP(.position = "-------/---O---/-X-X---/-O-O---/-O-X---/-O-XOXX",
               .task = translatable("As the board fills, Red tends to get the holes in odd rows, "
                                    "counted from the bottom. Make a threat in row 3."),
               .hint = translatable("Look at the diagonal from g1 to d4."), .answers = "f",
               .praise = translatable("Your diagonal now needs only e3. Yellow can never safely "
                                      "play e2, and with best play you win.")),
          STEP(.position = "----O--/----X--/-X--O--/-O--X--/-X-XO--/XO-XO--",
               .task = translatable(
                   "Now you are Yellow, who tends to get the even rows. Make a threat in row 2."),
               .hint = translatable("Look at the diagonal from b1 to e4."), .answers = "d",
               .praise = translatable("Your diagonal needs only c2, so Red cannot play c1. This is "
                                      "the only move that wins."))),
};

static const ks_lesson* const lessons[] = {
    &rules_lesson,           &block_lesson,   &centre_lesson,      &double_threat_lesson,
    &stacked_threats_lesson, &waiting_lesson, &odd_and_even_lesson};

const ks_course_extension course = {.size = sizeof course,
                                    .lesson_count = sizeof lessons / sizeof(const ks_lesson*),
                                    .lessons = lessons};
