#include "framework/core/study.hpp"

#include "core/analysis/refinement.hpp"
#include "core/edit/study_match.hpp"
#include "core/review/move_tree.hpp"

#include <kansosen/sdk/random.hpp>

#include <set>

namespace kansosen::test {
namespace {

MoveValue guess(Move move, double margin) {
    return {.move = move,
            .unit = KS_UNIT_POINTS,
            .value = margin,
            .expected = expected_from(margin / 8),
            .line = {move}};
}

MoveValue exactly(Move move, double margin) {
    MoveValue value = guess(move, margin);
    value.proof = KS_PROOF_MARGIN;
    value.verdict = margin > 0 ? KS_WIN : KS_LOSS;
    value.expected = certain_result(value.verdict);
    return value;
}

// Problem 40 of the FFO suite: a2 wins by 38, and c7 by 36. With 20 empty squares, a review leaves
// it unsolved.
const std::string ffo_40 = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X ;";

} // namespace

TEST_CASE("A longer search replaces estimates, but never a proof") {
    Findings known{.first_look = {exactly(1, 2), guess(2, -1)}, .nodes = 100};
    CHECK_FALSE(refine(known, {guess(2, 9), guess(1, -9)}, 200));
    CHECK(value_of(known.first_look, 2).value == -1);
    CHECK_FALSE(refine(known, {guess(2, 9)}, 1'000'000));

    CHECK(refine(known, {guess(2, 1), guess(1, -9)}, 1000));
    CHECK(known.first_look == MoveValues{exactly(1, 2), guess(2, 1)});
    CHECK_FALSE(refine(known, {exactly(2, 4), guess(1, 0)}, 5));
    CHECK(known.first_look == MoveValues{exactly(2, 4), exactly(1, 2)});
}

TEST_CASE("No estimate ranks above a move that is proved to be best") {
    const double margin = GENERATE(2.0, -4.0);
    Findings known{.first_look = {guess(1, 9), guess(2, 5), guess(3, -20)}};
    refine_by_best(known, exactly(2, margin));
    CHECK(known.first_look.front() == exactly(2, margin));
    CHECK(value_of(known.first_look, 1).value == margin);
    CHECK(value_of(known.first_look, 3).value == -20);
    CHECK(is_proved(value_of(known.first_look, 3)) == (margin < 0));
}

TEST_CASE("Solving the best move keeps what a second look had proved") {
    Findings known{.first_look = {guess(1, 9), guess(2, 5)},
                   .second_looks = {{{2}, {exactly(2, -2)}}}};
    refine_by_best(known, exactly(1, 4));
    CHECK(known.first_look == MoveValues{exactly(1, 4), exactly(2, -2)});
}

TEST_CASE("What Solve finds flows back into the review, and is there when it is opened again") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const LineOfPlay line = MoveListFormat(othello()).read(ffo_40 + " c7");
    {
        const std::unique_ptr<LiveReview> live = study.open(study_of(line));
        study.finish(*live);
        REQUIRE(live->review().verdict(0).value().played.value != 36);
        live->look_at(line);
        live->set_study_mode(StudyMode::solving);
        study.events.run_until([&] { return live->study().progress().solution.has_value(); });
        live->set_running(false);
        CHECK_FALSE(live->is_working());
    }
    const MoveValue played = study.reviewed(study_of(line)).verdict(0).value().played;
    CHECK(played.value == 36);
    CHECK(played.verdict == KS_WIN);
}

TEST_CASE("A solved position gives the next one its exact value") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const LineOfPlay line = MoveListFormat(othello()).read(ffo_40 + " a2");
    const std::unique_ptr<LiveReview> live = study.open(study_of(line));
    const auto best_reply = [&] { return live->review().moves_at(line, 1).value().best(); };
    study.finish(*live);
    REQUIRE(best_reply().proof != KS_PROOF_MARGIN);
    live->look_at(line.up_to(0));
    live->set_study_mode(StudyMode::solving);
    study.events.run_until([&] { return live->study().progress().solution.has_value(); });
    CHECK(best_reply().value == -38);
    CHECK(best_reply().proof == KS_PROOF_MARGIN);
}

TEST_CASE("Going deeper follows the board, and Solve ends with its position") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match match = match_of(othello(), "f5 d6 c3");
    const std::unique_ptr<LiveReview> live = study.open(match);
    study.finish(*live);
    live->look_at(match.line());
    live->set_study_mode(StudyMode::refining);
    const std::uint32_t reviewed = open_depth(live->study().values());
    study.events.run_until([&] { return live->study().progress().depth > reviewed; });
    CHECK(live->study().progress().certainty == 89);

    live->look_at(match.line().up_to(2));
    CHECK(live->study().mode() == StudyMode::refining);
    CHECK(open_depth(live->review().findings_at(match.position())->first_look) > reviewed);
    live->set_study_mode(StudyMode::solving);
    live->look_at(match.line());
    CHECK(live->study().mode() == StudyMode::off);
}

TEST_CASE("A variation is written under the move that it replaces") {
    const auto line = [](const std::string& moves) {
        return MoveListFormat(othello()).read(moves);
    };
    Variations variations(line("f5 d6 c3 d3"));
    for (const char* moves : {"f5 f6 e6 f4", "f5 f6 c4", "f5 d6 c3 d3 c4"}) {
        variations.follow(line(moves));
    }
    CHECK(tree_runs(variations) == std::vector<TreeRun>{{std::nullopt, 0, 2, 0, false},
                                                        {0, 1, 3, 1, true},
                                                        {1, 2, 3, 2, true},
                                                        {0, 3, 4, 1, false},
                                                        {std::nullopt, 2, 4, 0, false},
                                                        {2, 4, 5, 1, true}});
    CHECK(continuations(variations, line("f5")).size() == 2);
}

TEST_CASE("Every move of any tree is written once") {
    Random random(GENERATE(1U, 2U, 3U));
    const LineOfPlay game = MoveListFormat(othello()).read("f5 d6 c3");
    Variations variations(game);
    std::set<std::vector<std::string>> played{{"f5"}, {"f5", "d6"}, {"f5", "d6", "c3"}};
    for (int count = 0; count < 30; ++count) {
        LineOfPlay line = game.up_to(random.below(4));
        for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
            line.play(line.current().legal_moves().at(random.below(2)));
            played.insert(line.move_texts());
        }
        variations.follow(line);
    }
    for (const TreeRun& run : tree_runs(variations)) {
        for (std::size_t ply = run.first_ply; ply < run.end_ply; ++ply) {
            CHECK(played.erase(line_of(variations, run.variation).up_to(ply + 1).move_texts()) ==
                  1);
        }
    }
    CHECK(played.empty());
}

} // namespace kansosen::test
