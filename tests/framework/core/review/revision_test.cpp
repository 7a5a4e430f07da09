// When a review's values are replaced, whatever was derived from them follows.
#include "framework/core/study.hpp"

#include "core/history/aftermath.hpp"
#include "core/history/summaries.hpp"
#include "core/practice/card_check.hpp"
#include "core/practice/practice.hpp"
#include "core/stats/progress.hpp"

namespace kansosen::test {
namespace {

struct RevisedStudy {
    // Makes every stored value as the first format had it, without a source.
    void age_everything() {
        Results& results = study.store().results();
        for (Attachment stored : results.attachments({})) {
            for (std::size_t at = 0;
                 (at = stored.data.find("\"version\":2")) != std::string::npos;) {
                stored.data.replace(at, 11, "\"version\":1");
            }
            results.attach(stored);
        }
    }

    // For a sound move, as if an earlier analyst had blamed it.
    void add_false_card(const AnalysedGame& review, std::size_t ply) {
        PracticeCard card = PracticeCard::from(review, review.line(), ply);
        MoveValue& blamed = value_of(card.values, card.mistake);
        blamed.value = -9;
        blamed.verdict = KS_LOSS;
        card.source = {"an-old-analyst", "1", "depth=1"};
        PracticeDeck(study.store()).save(card);
    }

    std::vector<PracticeCard> cards() { return PracticeDeck(study.store()).due(INT64_MAX, 9); }

    TemporaryFolder folder;
    Study study{folder.path()};
    Match played = study.finished(lost_puzzle);
};

} // namespace

TEST_CASE_METHOD(RevisedStudy, "Values without a source are replaced, and so is their summary") {
    const Source source = study.reviewed(played).source();
    CHECK(source.analyst == "general");
    CHECK_THAT(source.work, mentions("nodes="));
    answer_card(study.workspace.store(), cards().at(0), true, now_ms());
    age_everything();
    CHECK(cards().at(0).source == Source());
    CHECK_FALSE(study.open(played)->analysis().is_complete());
    CHECK(games_awaiting_review(study.store()) == std::vector{played.record()});

    study.reviewed(played);
    CHECK(study.open(played)->analysis().is_complete());
    CHECK(Summaries(study.store()).latest(tictactoe().id(), 9).at(0).source == source);
    CHECK(cards().at(0).source == source);
    CHECK(cards().at(0).streak == 1);
    CHECK(games_awaiting_review(study.store()).empty());
    CHECK(study.messages.take().empty());
}

TEST_CASE("A released summary is read as it is until its game is reviewed again") {
    const TemporaryFolder folder;
    std::filesystem::copy(Path(KANSOSEN_TESTS_DIR) / "released/format-1/app", folder.path(),
                          std::filesystem::copy_options::recursive);
    Study study(folder.path());
    const ReviewSummary summary = Summaries(study.store()).latest("othello", 9).at(0);
    CHECK(summary.performance.accuracy == Approx(95.508).margin(0.001));
    CHECK(std::ranges::count(games_awaiting_review(study.store()), summary.result_id,
                             &Record::id) == 1);
}

TEST_CASE_METHOD(RevisedStudy, "Another analyst's values are not mixed with today's") {
    study.reviewed(played);
    study.workspace.choices().choose_analyst(tictactoe(), "mcts");
    CHECK(study.open(played)->review().findings().empty());
}

TEST_CASE_METHOD(RevisedStudy, "A card whose mistake was none is retired when its game is opened") {
    const AnalysedGame review = study.reviewed(played);
    REQUIRE_FALSE(review.verdict(2)->is_worth_learning());
    add_false_card(review, 2);
    REQUIRE(cards().size() == 2);
    study.reviewed(played);
    REQUIRE(cards().size() == 1);
    CHECK(cards().at(0).line.length() == 0);
}

TEST_CASE_METHOD(RevisedStudy, "Cards from another source are judged anew before practice") {
    const AnalysedGame review = study.reviewed(played);
    add_false_card(review, 2);
    age_everything();
    CardCheck check({study.workspace.choices(), study.searches}, study.workspace.store());
    std::optional<std::vector<PracticeCard>> sound;
    check.check(cards(), [&](std::vector<PracticeCard> found) { sound = std::move(found); });
    study.events.run_until([&] { return sound.has_value(); });
    REQUIRE(sound.value().size() == 1);
    CHECK(sound.value().at(0).line.length() == 0);
    REQUIRE(cards().size() == 1);
    CHECK(cards().at(0).source == review.source());
}

TEST_CASE_METHOD(RevisedStudy, "Moves that the player calls dealt lose their grades for good") {
    const auto live = study.open(played);
    study.finish(*live);
    live->grade_from(1);
    const AnalysedGame reopened = study.reviewed(played);
    CHECK_FALSE(reopened.verdict(0));
    CHECK(reopened.verdict(1));
    CHECK(cards().empty());
}

TEST_CASE_METHOD(RevisedStudy, "Progress names the commonest kind of mistake") {
    const auto habit = [&] {
        return progress_in(study.store(), tictactoe().id(), [](std::int64_t) { return LocalDay(); })
            .habit;
    };
    const std::string ignores_a_line = "1 0 0 0 0 0 0 0 0 ; a1 b2 c3 b1 a3 b3";
    study.reviewed(study.finished(ignores_a_line));
    CHECK_FALSE(habit());
    study.reviewed(study.finished(ignores_a_line));
    const AnalysedGame review = study.reviewed(study.finished(ignores_a_line));
    CHECK(habit().value().kind ==
          mistake_kind(tictactoe(), review.reasons(review.line(), 4).at(0).reason.code));
    CHECK(habit().value().mistakes == 3);
}

} // namespace kansosen::test
