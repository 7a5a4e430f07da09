#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/plugins/searcher.hpp"
#include "core/record/wording.hpp"
#include "core/review/review_wording.hpp"

namespace kansosen::test {
namespace {

std::string tictactoe_advice(const std::string& board, Seat you) {
    const Position position = tictactoe().parse(board);
    const Report report = Searcher(plugins().strategy("alphabeta"))
                              .search(tictactoe(), position, {.goal = KS_GOAL_VALUE_MOVES});
    return describe_advice(tictactoe(), position, report.values.at(0), you);
}

// For White, whose best move is said to be b2.
std::string othello_advice(MoveValue value, Seat you = 1) {
    const Position position = othello_line("d3c3b3").current();
    value.move = find_move(position, "b2").value();
    value.line = {value.move};
    return describe_advice(othello(), position, value, you);
}

std::string ending_of(const Match& match, Seat you) {
    return describe_ending(match.game(), match.record().ending.value(), match.position(), you);
}

} // namespace

TEST_CASE("Proved advice says how the game then ends") {
    const std::string numbers = "200 100 404 200 100 100 77 200 200 ";
    CHECK(tictactoe_advice(numbers + "XO-XOOOXX", 0) == "Best is top right. You win 1,204 to 377");
    CHECK(tictactoe_advice(numbers + "XO-XOOOXX", 1) == "Best is top right. Red wins 1,204 to 377");
    CHECK(tictactoe_advice(numbers + "XX-OO----", 0) ==
          "Best is top right. You win with three in a row");
}

TEST_CASE("Advice in a lost game says that it is lost") {
    MoveValue lost{.unit = KS_UNIT_POINTS,
                   .proof = KS_PROOF_MARGIN,
                   .verdict = KS_LOSS,
                   .value = -16,
                   .final_scores = Scores{40, 24}};
    CHECK(othello_advice(lost) == "Best is b2, but you cannot win: Black wins 40–24");
    CHECK(othello_advice(lost, nobody) == "Best is b2, but White cannot win: Black wins 40–24");
    lost.bound = KS_BOUND_UPPER;
    CHECK(othello_advice(lost) == "Best is b2, but you cannot win: Black wins");
}

TEST_CASE("A line in words shows where the turn changes, and stops when it has no more room") {
    const Game kalah = plugins().game("kalah");
    LineOfPlay line(kalah, kalah.set_up({}, 0));
    std::vector<Move> moves;
    for (const char* pit : {"3", "6", "1"}) {
        line.play(pit);
        moves.push_back(line.moves().back().move);
    }
    CHECK(describe_line_in_words(line.start(), moves, 99) == "pit 3, pit 6 → pit 1");
    CHECK(describe_line_in_words(line.start(), moves, 12) == "pit 3, pit 6 → …");
    CHECK(describe_line_in_words(line.start(), moves, 0) == "pit 3, …");
}

TEST_CASE("An estimate is never worded as a certainty") {
    const std::string best = "Best is probably b2. ";
    CHECK(othello_advice({}) == "Best is b2");
    CHECK(othello_advice({.unit = KS_UNIT_POINTS, .value = 3.6}) ==
          best + "With best play you should win by about 4 discs");
    CHECK(othello_advice({.unit = KS_UNIT_POINTS, .value = -2}) ==
          best + "With best play Black should win by about 2 discs");
    CHECK(othello_advice({.unit = KS_UNIT_POINTS, .value = 0.4}) == best + "The game looks even");
    CHECK(othello_advice({.unit = KS_UNIT_PROBABILITY, .expected = 1}) ==
          best + "Your chances are about 99%");
    CHECK(othello_advice({.unit = KS_UNIT_HEURISTIC, .expected = 0.3}) ==
          best + "Your chances are about 30%");
    CHECK(othello_advice({.unit = KS_UNIT_HEURISTIC, .expected = 0.3}, nobody) ==
          best + "White's chances are about 30%");
}

TEST_CASE("A value fits on a cell") {
    CHECK(value_label({}).empty());
    CHECK(value_label({.unit = KS_UNIT_POINTS, .value = 4}) == "+4");
    CHECK(value_label({.unit = KS_UNIT_POINTS, .bound = KS_BOUND_UPPER, .value = -1204}) ==
          "≤−1,204");
    CHECK(value_label({.unit = KS_UNIT_HEURISTIC, .value = 900, .expected = 0.62}) == "62%");
    CHECK(value_label({.unit = KS_UNIT_POINTS, .proof = KS_PROOF_OUTCOME, .verdict = KS_WIN}) ==
          "Win");
}

TEST_CASE("Moves, endings and players are put into words") {
    const Match won = othello_match(white_must_pass + "g2");
    CHECK(describe_move(won.line(), 1, 0) == "You played f5");
    CHECK(describe_move(won.line(), 2, 0) == "White played d6");
    CHECK(describe_move(won.line(), 12, 0) == "White has no move and passes");
    CHECK(describe_move(won.line(), 12, 1) == "You have no move and pass");
    CHECK(ending_of(won, 0) == "You win 64–0");
    CHECK(ending_of(won, nobody) == "Black wins 64–0");
    CHECK(describe_ending(othello(), {.kind = Ending::Kind::stated, .scores = Scores{32, 32}},
                          won.line().start(), 0) == "A draw, 32–32");

    const Match lined(MoveListFormat(tictactoe()).read("1 2 3 4 5 6 7 8 9; a1a2b1b2c1"), {}, {});
    CHECK(ending_of(lined, 0) == "You win with three in a row");
    Match resigned = othello_match();
    resigned.resign();
    CHECK(ending_of(resigned, 0) == "You resigned");
    CHECK(ending_of(resigned, nobody) == "Black resigned");

    CHECK(describe_player(plugins(), othello(), won.record(), 0) == "You");
    CHECK(describe_player(plugins(), tictactoe(), lined.record(), 1) == "Blue");
    CHECK(describe_ai(plugins(), {"alphabeta", 3}) == "Planner, level 3");
    CHECK(describe_ai(plugins(), {"random", 1}) == "Random");
    CHECK(describe_ai(plugins(), {"not-installed", 2}) == "not-installed, level 2");
}

} // namespace kansosen::test
