#include "course.hpp"

namespace kansosen::shogi {
namespace {

CourseLesson rules_lesson() {
    return {
        .id = "rules",
        .title = translatable("The rules"),
        .summary = translatable("Move, take, promote, drop, and checkmate the king."),
        .flags = KS_LESSON_RULES,
        .steps = {
            {.position = "rbsgk/4p/5/P4/KGSBR b - 1",
             .task = translatable("You are Sente, and your pieces point up. Each dot on a piece is "
                                  "a step that it can take. Move your silver (銀) from 3e."),
             .answers = "3e4d 3e3d 3e2d",
             .praise = translatable("A silver steps forward or diagonally. A gold (金) steps any "
                                    "way but diagonally back, and a pawn (歩) only forward.")},
            {.position = "1k3/4g/5/5/KB2R b - 1",
             .task = translatable("An arrowhead is a slide. Take Gote's gold with your rook (飛)."),
             .answers = "1e1b",
             .praise = translatable("The gold is now in your hand, below the board. A bishop (角) "
                                    "slides too, but diagonally.")},
            {.position = "4k/5/5/P4/K4 b P 1",
             .task = translatable("Instead of moving, you may drop a piece from your hand on an "
                                  "empty square. Drop your pawn on 3c."),
             .hint = translatable("Tap the pawn below the board, and then the middle square."),
             .answers = "P*3c",
             .praise = translatable("A pawn may not be dropped on the last rank, in a file that "
                                    "has a pawn of yours, or to give checkmate.")},
            {.position = "5/4k/5/5/KR3 b - 1",
             .task = translatable("Move your rook to the last rank, and promote it."),
             .answers = "4e4a+",
             .praise =
                 translatable("It is now a dragon (龍), which can also step any way, as a "
                              "promoted bishop can. Silvers and pawns promote to move as golds."),
             .tries = {{.moves = "4e4a", .text = translatable("This time, choose Promote.")}}},
            {.position = "k3r/5/5/5/4K b - 1",
             .task = translatable("Gote's rook attacks your king (玉). That is check, and you must "
                                  "get out of it."),
             .answers = "1e2d 1e2e",
             .praise =
                 translatable("Taking the attacker, or blocking its slide, also ends a check.")},
            {.position = "2k2/5/2P2/5/K4 b G 1",
             .task = translatable("A check that cannot be ended is checkmate, and wins. Drop your "
                                  "gold in front of Gote's king."),
             .answers = "G*3b",
             .praise = translatable("Checkmate! And if a position stands four times, Sente loses, "
                                    "unless Gote was checking all along.")}}};
}

CourseLesson gold_lesson() {
    return {
        .id = "gold-last",
        .title = translatable("Keep the gold for last"),
        .summary = translatable("A defended gold in front of the king is the commonest mate."),
        .reasons = "win-missed forced-win-missed slower-win",
        .steps = {
            {.position = "5/4k/2S2/5/K4 b GSrbg 1",
             .task = translatable("You have a gold and a silver in hand. Mate in two moves."),
             .hint = translatable("Give up the silver to draw the king back."),
             .answers = "S*2a",
             .reply = "1b2a",
             .tries = {{.moves = "G*2b",
                        .reply = "1b1c",
                        .text =
                            translatable("The king slips out, and your silver cannot mate it.")}}},
            {.task = translatable("Now finish."),
             .hint = translatable("Your silver defends the square in front of the king."),
             .answers = "G*2b",
             .praise = translatable("A gold covers both of its sides, which a silver does not. So "
                                    "attack with the other pieces first.")}}};
}

CourseLesson defence_lesson() {
    return {
        .id = "defence",
        .title = translatable("Watch the other hand"),
        .summary =
            translatable("A piece in hand can land anywhere, so look for mate before you move."),
        .reasons = "threat-ignored win-allowed forced-loss-allowed",
        .steps = {
            {.position = "1k3/5/2s2/3S1/2K2 b g 1",
             .task = translatable("Gote has a gold in hand. Find the threat, and remove it."),
             .hint = translatable("Which piece would defend a gold on 3d?"),
             .answers = "2d3c",
             .praise = translatable("Without the silver behind it, a gold in front of your "
                                    "king would simply be taken."),
             .tries = {{.moves = "2d1e",
                        .reply = "G*3d",
                        .text = translatable(
                            "Gote drops the gold in front of your king, and that is mate.")}}}}};
}

CourseLesson free_pieces_lesson() {
    return {.id = "free-pieces",
            .title = translatable("Take what is free"),
            .summary = translatable("A piece that you lose comes back to fight against you."),
            .reasons = "piece-lost",
            .steps = {{.position = "4k/3gp/5/s2R1/3GK b - 1",
                       .task = translatable("Your rook attacks two pieces. Take the right one."),
                       .hint = translatable("Which of them does Gote's king defend?"),
                       .answers = "2d5d",
                       .praise = translatable(
                           "Gote has a silver less and you have one more, so each capture "
                           "counts twice."),
                       .tries = {{.moves = "2d2b",
                                  .reply = "1a2b",
                                  .text = translatable("That gives Gote a rook for a gold.")}}}}};
}

CourseLesson fork_lesson() {
    return {.id = "fork",
            .title = translatable("Fork with a drop"),
            .summary = translatable("Attack the king and another piece at once."),
            .reasons = "piece-missed",
            .steps = {{.position = "r3k/4p/5/P4/KGS2 b Bg 1",
                       .task = translatable("Drop your bishop where it wins the rook."),
                       .hint = translatable("One square is on a diagonal with both top corners."),
                       .answers = "B*3c",
                       .reply = "1a2a",
                       .praise = translatable("Gote had to answer the check, and now the rook is "
                                              "yours to take.")}}};
}

CourseLesson pin_lesson() {
    return {
        .id = "pin",
        .title = translatable("Pinned pieces"),
        .summary = translatable("A piece that shields its king defends nothing else."),
        .steps = {
            {.position = "R2gk/5/4P/5/K4 b Grbs 1",
             .task = translatable("Gote's gold seems to guard the king. Mate in one."),
             .hint = translatable("If the gold left its rank, your rook would take the king."),
             .answers = "G*1b",
             .praise = translatable("The gold may not take yours, because your rook pins it.")}}};
}

CourseLesson unpromoted_lesson() {
    return {
        .id = "unpromoted",
        .title = translatable("When not to promote"),
        .summary = translatable("A promoted silver can no longer step diagonally back."),
        .steps = {
            {.position = "4s/2Sbk/1B1pp/5/1K3 b rg 1",
             .task = translatable("Mate in one with your silver."),
             .hint = translatable("From 2a, a silver attacks diagonally backward."),
             .answers = "3b2a",
             .praise = translatable("Only an unpromoted silver gives check from there."),
             .tries = {{.moves = "3b2a+",
                        .text = translatable("Now it moves as a gold, and that is no check.")}}}}};
}

} // namespace

std::vector<CourseLesson> whole_course() {
    return {rules_lesson(), free_pieces_lesson(), gold_lesson(),      defence_lesson(),
            fork_lesson(),  pin_lesson(),         unpromoted_lesson()};
}

} // namespace kansosen::shogi
