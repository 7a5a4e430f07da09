#include "framework/core/study.hpp"

#include "core/stats/progress.hpp"
#include "core/stats/results_csv.hpp"

#include <set>

namespace kansosen::test {
namespace {

void add_results(Study& study, std::string_view verdicts, std::uint32_t level,
                 std::uint32_t help = 0) {
    static std::int64_t time = 20'000 * milliseconds_per_day;
    for (const char verdict : verdicts) {
        study.store().results().append({.id = new_uuid(),
                                        .game = "othello",
                                        .ai = "alphabeta",
                                        .level = level,
                                        .verdict = verdict == 'w'   ? KS_WIN
                                                   : verdict == 'd' ? KS_DRAW
                                                                    : KS_LOSS,
                                        .help = help,
                                        .finished_at = time += milliseconds_per_day / 2,
                                        .record = "{}"});
    }
}

constexpr std::int64_t one_hour = milliseconds_per_day / 24;

Calendar zone(std::int64_t hours_ahead) {
    return [ahead = hours_ahead * one_hour](std::int64_t time) {
        const std::int64_t number = (time + ahead) / milliseconds_per_day;
        return LocalDay{number, number * milliseconds_per_day - ahead};
    };
}

} // namespace

TEST_CASE("The charts' days are the player's") {
    const TemporaryFolder folder;
    Study study(folder.path());
    for (const int hours : {14, 15, 23, 25}) {
        study.store().results().append(
            {.id = new_uuid(),
             .game = "othello",
             .verdict = KS_WIN,
             .finished_at = 100 * milliseconds_per_day + hours * one_hour,
             .record = "{}"});
    }
    using Wins = std::vector<std::pair<std::int64_t, std::uint64_t>>;
    const auto wins_by_day = [&](int hours_ahead) {
        Wins wins;
        for (const Total& day : progress_in(study.store(), "othello", zone(hours_ahead)).days) {
            wins.emplace_back(day.day, day.wins);
        }
        return wins;
    };
    CHECK(wins_by_day(0) == Wins{{100, 3}, {101, 1}});
    CHECK(wins_by_day(9) == Wins{{100, 1}, {101, 3}});
    CHECK(wins_by_day(-8) == Wins{{100, 4}});
}

TEST_CASE("The suggested level follows the latest unassisted results") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const auto advised = [&] {
        return progress_in(study.store(), "othello", zone(0))
            .advice.value_or(LevelAdvice())
            .opponent.level;
    };
    add_results(study, "ww", 3);
    add_results(study, "wwww", 3, KS_HELP_HINT);
    CHECK(advised() == 0);
    add_results(study, "d", 3);
    CHECK(advised() == 4);
    add_results(study, "wlld", 4);
    CHECK(advised() == 4);
    add_results(study, "ll", 4);
    CHECK(advised() == 3);
    add_results(study, std::string(30, 'w'), 6);
    CHECK(advised() == 6);
    CHECK(progress_in(study.store(), "othello", zone(0)).days.size() == Progress::most_days);
}

TEST_CASE("Progress has the accuracy and the loss by phase of reviewed games") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const AnalysedGame review = study.reviewed(study.finished(lost_puzzle));
    const Progress progress = progress_in(study.store(), "weighted-tictactoe", zone(0));
    CHECK(progress.accuracy == std::vector{performance_of(review, 0).accuracy});
    CHECK(progress.loss_by_phase[0] == 0.5);
    CHECK(progress.loss_by_phase[1] == 0);
    study.store().results().remove(review.match().record().id);
    CHECK(progress_in(study.store(), "weighted-tictactoe", zone(0)).accuracy.empty());
}

TEST_CASE("Text stays text in CSV") {
    CHECK(csv_field("plain") == "plain");
    CHECK(csv_field("a \"b\", c\n") == "\"a \"\"b\"\", c\n\"");
    for (const std::string formula : {"=1+1", "+1", "-1 2", "@SUM(A1)", " =1"}) {
        CHECK(csv_field(formula) == "'" + formula);
    }
}

TEST_CASE("The export has every result once, though many share a time") {
    const TemporaryFolder folder;
    Study study(folder.path());
    study.finished(lost_puzzle);
    for (int index = 0; index < 450; ++index) {
        study.store().results().append({.id = new_uuid(),
                                        .game = "othello",
                                        .finished_at = 1000 * (index / 250),
                                        .record = "damaged"});
    }
    ResultsCsv csv(std::nullopt);
    std::string all;
    for (std::string piece = csv.next_piece(study.store().results()); !piece.empty();
         piece = csv.next_piece(study.store().results())) {
        all += piece;
    }
    const std::vector<std::string_view> lines = split(trimmed(all), '\n');
    CHECK(lines.size() == 452);
    CHECK(std::set(lines.begin(), lines.end()).size() == 452);
    CHECK_THAT(
        std::string(lines[1]),
        mentions(
            ",weighted-tictactoe,,against-ai,random,,0,loss,false,0,1,0 0 0 0 1 0 0 0 0,a1 b2"));
    CHECK_THAT(std::string(lines[2]), mentions(",1970-01-01T00:00:01Z,othello,"));
}

} // namespace kansosen::test
