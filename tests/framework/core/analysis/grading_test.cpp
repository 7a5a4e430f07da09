#include "framework/core/study.hpp"

namespace kansosen::test {
namespace {

MoveValue estimated(Move move, double value, double expected) {
    return {
        .move = move, .unit = KS_UNIT_POINTS, .value = value, .expected = expected, .line = {move}};
}

MoveValue proved(Move move, double margin) {
    MoveValue value = estimated(move, margin, margin > 0 ? 1 : margin < 0 ? 0 : 0.5);
    value.proof = KS_PROOF_MARGIN;
    value.verdict = margin > 0 ? KS_WIN : margin < 0 ? KS_LOSS : KS_DRAW;
    return value;
}

} // namespace

TEST_CASE("A grade follows the winning chances that a move loses") {
    const MoveValues values{estimated(0, 2, 0.6),  estimated(1, 2, 0.6),   estimated(2, 1, 0.55),
                            estimated(3, 0, 0.52), estimated(4, -2, 0.45), estimated(5, -6, 0.3)};
    const std::array grades{Grade::best,       Grade::best,    Grade::good,
                            Grade::inaccuracy, Grade::mistake, Grade::blunder};
    for (Move move = 0; move < 6; ++move) {
        CHECK(judge(values, move).grade == grades.at(move));
    }
    CHECK(judge(values, 1).best.move == 1);
    CHECK(judge(values, 5).loss == 8);
    CHECK(judge({estimated(0, -20, 0.1)}, 0).grade == Grade::forced);
}

TEST_CASE("Discs dropped in a won game are no blunder, but the two that decide it are") {
    const MoveValues values{proved(0, 30), proved(1, 2), proved(2, 0)};
    CHECK(judge(values, 1).grade == Grade::good);
    CHECK(judge(values, 1).loss == 28);
    CHECK(judge(values, 1).accuracy() == 100);
    CHECK(judge(values, 2).grade == Grade::blunder);
    CHECK(judge(values, 2).is_turning_point());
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
    CHECK(review.performance(1).accuracy == 100);
    // The four moves in a lost game weigh a tenth each, and the last of them was forced.
    CHECK(review.performance(0).accuracy == Approx(100 * 0.3 / 1.3).margin(0.1));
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
