#include "core/board/illegal_tap.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {

TEST_CASE("Each bundled game names the rule that a tap breaks") {
    const auto reason = [](const char* id, const char* moves, const std::vector<Target>& taps) {
        return illegal_tap_reason(play_moves(board_game(id).set_up({}, 0), moves), taps);
    };
    CHECK(reason("othello", "", {0}) == "A move must trap at least one white disc");
    CHECK(reason("othello", "f5", {0}) == "A move must trap at least one black disc");
    CHECK(reason("othello", "", {27}) == "That square already has a disc");

    CHECK_THAT(reason("weighted-tictactoe", "a1 b1", {0}), mentions("Red has already"));
    CHECK_THAT(reason("weighted-tictactoe", "a1 b1", {1}), mentions("Blue has already"));

    CHECK(reason("connect-four", "c c c c c c", {2}) == "Column c is full");

    CHECK_THAT(reason("kalah", "3", {2}), mentions("no seeds"));
    CHECK_THAT(reason("kalah", "", {6}), mentions("in a store"));
    CHECK_THAT(reason("kalah", "", {13}), mentions("in a store"));
    CHECK_THAT(reason("kalah", "", {7}), mentions("South's pits are the light ones"));
    CHECK_THAT(reason("kalah", "1", {1}), mentions("North's pits are the dark ones"));

    CHECK_THAT(reason("breakthrough", "", {0}), mentions("is blocked"));
    CHECK_THAT(reason("breakthrough", "", {55}), mentions("choose a white piece"));
    CHECK_THAT(reason("breakthrough", "a2a3", {30}), mentions("choose a black piece"));
    CHECK_THAT(reason("breakthrough", "", {8, 0}), mentions("same colour"));
    CHECK_THAT(reason("breakthrough", "", {8, 24}), mentions("one square forward"));
    CHECK_THAT(reason("breakthrough", "a2a3 a7a6 a3a4 a6a5", {24, 32}),
               mentions("only diagonally"));

    const Position small =
        board_game("breakthrough").parse("OOOOOO/-OOOOO/O-----/X-----/-XXXXX/XXXXXX X");
    CHECK_THAT(illegal_tap_reason(small, {12, 18}), mentions("only diagonally"));
}

TEST_CASE("Gomoku and Morris name the rule that a tap breaks") {
    CHECK(illegal_tap_reason(play_moves(board_game("gomoku").set_up({}, 0), "e5"), {40}) ==
          "There is already a stone on e5");

    // White can close a mill on g7, which is target 2. Targets are in reading order.
    const Game morris = board_game("nine-mens-morris");
    const Position placing = morris.parse("WW-/BBB/---/B----W/---/-W-/--- W 2 2");
    CHECK_THAT(illegal_tap_reason(placing, {3}), mentions("already a piece"));
    CHECK_THAT(illegal_tap_reason(placing, {2, 3}), mentions("in a mill"));
    const Position sliding = morris.parse("WW-/BBB/---/B----W/---/-W-/--- W 0 0");
    CHECK_THAT(illegal_tap_reason(sliding, {3}), mentions("choose a white piece"));
    CHECK_THAT(illegal_tap_reason(sliding, {0}), mentions("no empty point"));
    CHECK_THAT(illegal_tap_reason(sliding, {14, 21}), mentions("only to the next point"));
    CHECK(illegal_tap_reason(sliding, {14, 2, 21}) == "Take one of Black's pieces");
}

TEST_CASE("A game that gives no reasons for taps gets general ones") {
    const Position runners = board_game("runners").set_up({}, 0);
    CHECK(illegal_tap_reason(runners, {12}) == "No move can start there now");
    CHECK(illegal_tap_reason(runners, {0, 24}) == "The rules do not let this move go there");
    const Position hexagons = board_game("hexagons").set_up({}, 0).after(0);
    CHECK(illegal_tap_reason(hexagons, {0}) == "The rules allow no move there now");
}

TEST_CASE("A game is not asked about a tap once it is over") {
    const Position won = play_moves(board_game("connect-four").set_up({}, 0), "a b a b a b a");
    CHECK(illegal_tap_reason(won, {3}) == "The game is over");
}

} // namespace kansosen::test
