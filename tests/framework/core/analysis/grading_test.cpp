#include "framework/core/study.hpp"

namespace kansosen::test {
namespace {

MoveValue estimated(Move move, double margin) {
    return {.move = move,
            .unit = KS_UNIT_POINTS,
            .value = margin,
            .expected = expected_from(margin / 5),
            .line = {move}};
}

MoveValue proved(Move move, double margin) {
    MoveValue value = estimated(move, margin);
    value.proof = KS_PROOF_MARGIN;
    value.verdict = margin > 0 ? KS_WIN : KS_LOSS;
    value.verdict = margin == 0 ? KS_DRAW : value.verdict;
    value.expected = certain_result(value.verdict);
    return value;
}

MoveValue outright(Move move, ks_verdict verdict, std::uint32_t distance) {
    return {.move = move,
            .unit = KS_UNIT_HEURISTIC,
            .proof = KS_PROOF_MARGIN,
            .verdict = verdict,
            .outright = true,
            .expected = certain_result(verdict),
            .line = {move},
            .distance = distance};
}

// The moves are the columns of an empty Connect Four board, and there are 64 points to play for.
GradedMoves graded(const MoveValues& values) {
    return {plugins().game("connect-four").set_up({}, 1), values, 64};
}

std::string grades_of(const MoveValues& values) {
    std::vector<std::string> grades;
    for (const MoveValue& value : values) {
        grades.emplace_back(grade_name(graded(values).judge(value.move).grade));
    }
    return join(grades, " ");
}

} // namespace

TEST_CASE("A grade follows the winning chances that a move loses") {
    const MoveValues values{estimated(0, 2), estimated(1, 2),  estimated(2, 1),
                            estimated(3, 0), estimated(4, -2), estimated(5, -6)};
    CHECK(grades_of(values) == "best best good inaccuracy mistake blunder");
    CHECK(graded(values).judge(1).best.move == 1);
    CHECK(graded(values).judge(5).loss == 8);
    CHECK(grades_of({estimated(0, -20)}) == "forced");
}

TEST_CASE("A move that drops 12 discs is never good, whoever is ahead") {
    for (int lead = -50; lead <= 64; lead += 2) {
        CAPTURE(lead);
        CHECK(graded({proved(0, lead), proved(1, lead - 12)}).judge(1).grade >= Grade::inaccuracy);
        CHECK(graded({estimated(0, lead), estimated(1, lead - 12)}).judge(1).grade >=
              Grade::inaccuracy);
    }
}

TEST_CASE("A smaller win is at worst an inaccuracy, and a larger loss at worst a mistake") {
    CHECK(grades_of({proved(0, 60), proved(1, 58), proved(2, 2), proved(3, 0)}) ==
          "best good inaccuracy blunder");
    CHECK(grades_of({proved(0, -2), proved(1, -4), proved(2, -8), proved(3, -60)}) ==
          "best good inaccuracy mistake");
    CHECK(graded({proved(0, 2), proved(1, 0)}).judge(1).is_turning_point());
    CHECK_FALSE(graded({proved(0, -2), proved(1, -60)}).judge(1).is_turning_point());
}

TEST_CASE("The quickest win and the longest resistance are best") {
    CHECK(grades_of({outright(0, KS_WIN, 5), outright(1, KS_WIN, 3), outright(2, KS_WIN, 0),
                     outright(3, KS_LOSS, 0)}) == "good best inaccuracy blunder");
    CHECK(grades_of({outright(0, KS_LOSS, 2), outright(1, KS_LOSS, 0), outright(2, KS_LOSS, 0),
                     outright(3, KS_LOSS, 12)}) == "inaccuracy best best good");
}

TEST_CASE("Allowing a win in one is never good while another move lasts longer") {
    CHECK(grades_of({outright(0, KS_LOSS, 4), outright(1, KS_LOSS, 2)}) == "best inaccuracy");
    CHECK(grades_of({outright(0, KS_LOSS, 2), outright(1, KS_LOSS, 2)}) == "best best");
}

TEST_CASE("The rules show a win in one that the analyst did not tell from other wins") {
    const Position position =
        MoveListFormat(plugins().game("connect-four")).read("c c d d e e").current();
    MoveValues values;
    for (const Move move : position.legal_moves()) {
        values.push_back(outright(move, KS_WIN, 0));
    }
    const Verdict verdict = GradedMoves(position, values).judge(find_move(position, "a").value());
    CHECK(verdict.grade == Grade::inaccuracy);
    CHECK(verdict.is_worth_learning());
    CHECK(position.after(verdict.best.move).is_over());
}

TEST_CASE("A proof is compared with an estimate by its margin, and proves no verdict alone") {
    const GradedMoves moves = graded({estimated(0, -10), proved(1, -2)});
    CHECK(moves.best().move == 1);
    CHECK_FALSE(moves.judge(0).is_proved());
    CHECK_FALSE(is_proved(moves.outlook()));
}

TEST_CASE("A proved result with an estimated margin is still graded by that margin") {
    MoveValues values{proved(0, -4), proved(1, -20)};
    for (MoveValue& value : values) {
        value.proof = KS_PROOF_OUTCOME;
    }
    CHECK(grades_of(values) == "best mistake");
    CHECK_FALSE(graded(values).judge(1).is_proved());
    CHECK(graded(values).outlook().verdict == KS_LOSS);
    CHECK(graded({estimated(0, 9), proved(1, 2)}).outlook().proof == KS_PROOF_OUTCOME);
}

TEST_CASE("A review grades each side, finds the turning point and charts the game") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const AnalysedGame review = study.reviewed(study.finished(lost_puzzle));
    CHECK(review.mistakes(nobody) == std::vector<std::size_t>{0});
    CHECK(review.verdict(0)->is_turning_point());
    CHECK(review.line().start().move_text(review.verdict(0)->best.move) == "b2");
    CHECK(review.verdict(8)->grade == Grade::forced);
    CHECK(review.chances(0)->for_seat_0 == 1);
    CHECK(review.chances(1)->for_seat_0 == 0);
    CHECK(review.chances(8)->is_proved);
    CHECK(performance_of(review, 1).accuracy == 100);
    CHECK(performance_of(review, 0).accuracy < 60);
}

TEST_CASE("Variations form a tree with the game") {
    Variations tree(othello_line("f5 d6 c3 d3 c4"));
    const auto follow = [&](const char* moves) {
        return join(tree.follow(othello_line(moves)).move_texts(), " ");
    };
    CHECK(follow("f5 d6") == "f5 d6 c3 d3 c4");
    CHECK(follow("f5 d6 c5") == "f5 d6 c5");
    CHECK(follow("f5 d6 c5 f4") == "f5 d6 c5 f4");
    CHECK(follow("f5 d6 c5") == "f5 d6 c5 f4");
    CHECK(follow("f5 d6 c5 f6") == "f5 d6 c5 f6");
    CHECK(follow("f5 f6") == "f5 f6");
    REQUIRE(tree.lines().size() == 3);
    CHECK(tree.lines().front().length() == 2);
    CHECK(tree.game().length() == 5);
}

} // namespace kansosen::test
