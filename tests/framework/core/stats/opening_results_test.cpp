#include "framework/core/study.hpp"

#include "core/stats/opening_results.hpp"

namespace kansosen::test {

TEST_CASE("Results are counted by opening and side, with the points that reviews found lost") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const auto resigned = [&](const std::string& moves, bool has_hint = false) {
        Match match = othello_match(moves);
        if (has_hint) {
            match.note_hint();
        }
        match.resign();
        study.keep(match);
        return match;
    };
    resigned("f5");
    resigned("f5d6c3d3c4f4");
    resigned("c4e3f5e6f6", true);
    const Match short_game = resigned("f5f6d3");
    study.store().results().append({.id = new_uuid(), .game = "othello", .record = "{}"});
    const double lost = points_lost(study.reviewed(short_game), 0).value().in_all.amount;
    CHECK(lost > 0); // Only e6 holds the balance.

    const std::vector<OpeningResults> rows = results_by_opening(study.store(), othello(), 100);
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].opening.english == "Tiger");
    CHECK(rows[0].unassisted.losses == 1);
    CHECK(rows[0].assisted.losses == 1);
    CHECK_FALSE(rows[0].mean_points_lost());
    CHECK(rows[1].opening.english == "Diagonal");
    CHECK(rows[1].seat == 0);
    CHECK(rows[1].mean_points_lost() == lost);
}

} // namespace kansosen::test
