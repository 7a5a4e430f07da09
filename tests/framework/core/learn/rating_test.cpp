#include "framework/core/study.hpp"

#include "core/history/standing.hpp"
#include "core/learn/ratings.hpp"
#include "core/record/wording.hpp"
#include "core/sharing/shared_result.hpp"

#include <cmath>

namespace kansosen::test {
namespace {

const std::string quick_black_win = "f5f6d3e3f3g5h5f4f7";

void add_outing(Study& study, std::string_view ai, bool is_won, std::uint32_t help = 0) {
    static std::int64_t time = 0;
    Seating seating = white_is(ai);
    if (!is_won) {
        std::swap(seating.players[0], seating.players[1]);
    }
    Result result = result_of(othello(), othello_match(quick_black_win, seating).record());
    result.help = help;
    result.finished_at = ++time;
    study.store().results().append(result);
}

struct Simulated {
    double near = 0; // The share of players within 100 points after 15 games.
    double median_miss = 0;
    double worst_tenth = 0; // The miss that a tenth of them exceed.
    double covered = 0;     // The share within two deviations.
    double even = 0;        // The share who can expect 40-60% over the next 35 games.
};

// Players win by the Elo curve, and are spread evenly over the ladder. Each gives the answer whose
// first opponent is nearest to their own idea of their strength, which is some 200 points out.
Simulated simulate_players(const Strategy& ladder, int players) {
    Random random(1);
    Simulated found;
    std::vector<double> misses;
    for (int player = 0; player < players; ++player) {
        const double truth =
            std::lerp(ladder.rating(1), ladder.rating(ladder.level_count()), random.fraction());
        const double idea = truth + 700 * (random.fraction() - 0.5);
        const std::array answers{first_rating(ladder, Experience::newcomer),
                                 first_rating(ladder, Experience::played),
                                 first_rating(ladder, Experience::strong)};
        Rating rating = *std::ranges::min_element(
            answers, {}, [&](Rating one) { return std::abs(one.value - idea); });
        double later = 0;
        for (int game = 1; game <= 50; ++game) {
            const double rival =
                strength_of(plugins(), matched_to(ladder, rating.value)).value_or(0);
            const double chance = 1 / (1 + std::pow(10, (rival - truth) / 400));
            rating = after_playing(rating, rival, random.fraction() < chance ? 1 : 0);
            later += game > 15 ? chance / 35 : 0;
            if (game == 15) {
                misses.push_back(std::abs(rating.value - truth));
                found.near += misses.back() <= 100 ? 1.0 / players : 0;
                found.covered += misses.back() <= 2 * rating.deviation ? 1.0 / players : 0;
            }
        }
        found.even += std::abs(later - 0.5) <= 0.1 ? 1.0 / players : 0;
    }
    std::sort(misses.begin(), misses.end());
    found.median_miss = misses.at(misses.size() / 2);
    found.worst_tenth = misses.at(misses.size() * 9 / 10);
    return found;
}

} // namespace

TEST_CASE("Glicko-2 gives the figures of the example in Glickman's paper") {
    const std::array games{RatedGame{{1400, 30}, 1}, RatedGame{{1550, 100}, 0},
                           RatedGame{{1700, 300}, 0}};
    const Rating after = after_games({1500, 200, 0.06}, games);
    CHECK(after.value == Approx(1464.06).margin(0.02));
    CHECK(after.deviation == Approx(151.52).margin(0.01));
    CHECK(after.volatility == Approx(0.05999).margin(0.00001));
    CHECK(after_games(after, {}).deviation > after.deviation);
    CHECK(std::isfinite(after_game({0, 350}, {30'000, 0}, 1).value));
}

TEST_CASE("An opponent between levels plays its share of moves at the level above") {
    const AiSpec between = AiSpec::parse("general:level=3.4");
    CHECK(between.text() == "general:level=3.4");
    CHECK(describe_ai(plugins(), between) == "All-rounder, level 3.4");
    std::map<std::uint32_t, int> moves;
    for (std::uint64_t draw = 0; draw < 1000; ++draw) {
        ++moves[between.request_for_move(draw).level];
    }
    CHECK(moves[3] + moves[4] == 1000);
    CHECK(std::abs(moves[4] - 400) < 50);
    for (const char* wrong : {"3.45", "3.", ".4", "0.4", "3.x"}) {
        CHECK_THROWS_AS(AiSpec::parse(std::string("general:level=") + wrong), InvalidInput);
    }
    const TemporaryFolder folder;
    Study study(folder.path());
    CHECK_THROWS_AS(
        study.workspace.choices().ai_player(othello(), AiSpec::parse("general:level=10.1")),
        InvalidInput);
}

TEST_CASE("A game between levels keeps the released fields, and counts for neither level") {
    const Record record = othello_match(quick_black_win, white_is("general:level=3.4")).record();
    const std::string text = write_record(record);
    CHECK(text.find(R"("ai":"general:level=3","level_tenths":4)") != std::string::npos);
    CHECK(read_record(text) == record);
    CHECK_THROWS_AS(read_record(replaced(text, "tenths\":4", "tenths\":10")), InvalidInput);
    CHECK(result_of(othello(), record).level == 0);
    CHECK(SharedResult::parse(SharedResult::of(record).json()).verified(plugins(), 1).level == 0);
}

TEST_CASE("One upset takes a rating no further than the opponent's, and none falls below 0") {
    CHECK(after_playing({780, 545}, 1470, 1).value == 1470);
    CHECK(after_playing({1470, 545}, 780, 0).value == 780);
    CHECK(after_playing({780, 545}, 780, 1).value > 1000);
    CHECK(after_playing({80, 545}, 80, 0).value == 0);
}

TEST_CASE("The match for a rating is the nearest tenth of a level, within the ladder") {
    const Strategy ladder = plugins().strategy("othello-engine");
    CHECK(matched_to(ladder, -500).level_text() == "1");
    CHECK(matched_to(ladder, ladder.rating(4) - 1).level_text() == "4");
    CHECK(matched_to(ladder, (ladder.rating(4) + ladder.rating(5)) / 2.0).level_text() == "4.5");
    CHECK(matched_to(ladder, 9000).level_text() == "10");
}

TEST_CASE("A rating comes from unassisted results against rated levels") {
    const TemporaryFolder folder;
    Study study(folder.path());
    Ratings ratings(study.workspace);
    const auto history = [&] {
        ratings.refresh();
        return ratings.history(othello());
    };
    CHECK(ratings.is_new_to(othello()));
    add_outing(study, "othello-engine:level=3", true, KS_HELP_HINT);
    for (const char* unrated :
         {"random:level=1", "othello-engine:level=9,depth=1", "gone:level=2"}) {
        add_outing(study, unrated, true);
    }
    CHECK(history().empty());
    CHECK_FALSE(ratings.is_new_to(othello()));

    const Strategy ladder = plugins().strategy("othello-engine");
    add_outing(study, "othello-engine:level=3.5", true);
    const Rating won = after_playing(first_rating(ladder, Experience::played),
                                     (ladder.rating(3) + ladder.rating(4)) / 2.0, 1);
    CHECK(history().at(0).after.value == Approx(won.value));
    CHECK(ratings.match_for(othello()) == matched_to(ladder, won.value));

    add_outing(study, "alphabeta:level=2", false);
    CHECK(history().at(1).change < 0);
    study.store().results().remove(history().at(0).result_id);
    CHECK(history().size() == 1);
    CHECK(ratings.history(tictactoe()).empty());
}

TEST_CASE("Match me finds the strength of simulated players") {
    const std::string id = GENERATE("general", "connect-four-engine", "othello-engine");
    const Simulated found = simulate_players(plugins().strategy(id), 2000);
    CAPTURE(id, found.near, found.median_miss, found.worst_tenth, found.covered, found.even);
    CHECK(found.median_miss < 100);
    CHECK(found.covered > 0.8);
    CHECK(found.even > 0.6);
}

} // namespace kansosen::test
