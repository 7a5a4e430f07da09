// Reasons as a review gives them. The folder reasons/ checks what each one claims.
#include "framework/core/study.hpp"

namespace kansosen::test {

TEST_CASE("A move that gives up a corner names the reply that takes it") {
    const Position position = othello().parse("--------"
                                              "--------"
                                              "--OX----"
                                              "---XO---"
                                              "---OO---"
                                              "----X---"
                                              "--------"
                                              "-------- X");
    const Verdict verdict =
        GradedMoves(position, values_of(position, "othello-engine", {.depth = 8}))
            .judge(find_move(position, "b2").value());
    REQUIRE(verdict.is_mistake());
    const Explanation first = explain(position, verdict).at(0);
    CHECK(first.text == "It gives up a corner to the reply a1");
    CHECK(position.after(first.reason.line.at(0)).after(first.reason.line.at(1)).text().front() ==
          'O');
}

TEST_CASE("The wrong choice of side is named only for the player who chose") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const auto first_codes = [&](Seat chooser) {
        const AnalysedGame review =
            study.reviewed(study.finished(lost_puzzle, {.chooser = chooser}));
        return codes_of(review.reasons(review.line(), 0));
    };
    CHECK(first_codes(1).at(0) == "wrong-side");
    CHECK(std::ranges::count(first_codes(0), "wrong-side") == 0);
    CHECK(std::ranges::count(first_codes(nobody), "wrong-side") == 0);
}

TEST_CASE("A mistake in a game without points is told in winning chances") {
    const MoveValues values{{.move = 3, .unit = KS_UNIT_HEURISTIC, .value = -9, .expected = 0.43},
                            {.move = 0, .unit = KS_UNIT_HEURISTIC, .value = -70, .expected = 0.27}};
    const Position start = plugins().game("connect-four").set_up({}, 1);
    const auto found = explain(start, GradedMoves(start, values).judge(0));
    REQUIRE_FALSE(found.empty());
    CHECK(found.back().text == "It lowers the winning chances from 43% to 27%");
}

TEST_CASE("A cost is in the game's own unit, or else in points") {
    const auto cost = [](const char* game, double loss, ks_proof proof) {
        const Verdict verdict{.best = {.unit = KS_UNIT_POINTS, .proof = proof, .value = 0.4},
                              .played = {.unit = KS_UNIT_POINTS, .proof = proof, .value = -loss},
                              .grade = Grade::good,
                              .loss = loss + 0.4};
        return explain(plugins().game(game).set_up({}, 1), verdict).at(0).text;
    };
    CHECK(cost("othello", 12, KS_PROOF_MARGIN) == "It costs 12 discs");
    CHECK(cost("othello", 0.8, KS_PROOF_ESTIMATE) == "It costs about 1 disc");
    CHECK(cost("othello", 4.4, KS_PROOF_ESTIMATE) == "It costs about 4 discs");
    CHECK(cost("kalah", 3, KS_PROOF_ESTIMATE) == "It costs about 3 seeds");
    CHECK(cost("weighted-tictactoe", 1204, KS_PROOF_MARGIN) == "It costs 1,204 points");
}

} // namespace kansosen::test
