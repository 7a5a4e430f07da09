#include "core/plugins/view_reader.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <numeric>

namespace kansosen::test {
namespace {

Game kalah() {
    return plugins().game("kalah");
}

std::string kalah_after(const char* position, std::string_view moves) {
    return play_moves(kalah().parse(position), moves).text();
}

// `own` is the mover's first pit among all fourteen holes.
std::string sown_by_hand(std::vector<int> holes, int own, int pit) {
    int hole = own + pit;
    for (int hand = std::exchange(holes[hole], 0); hand > 0;) {
        hole = (hole + 1) % 14;
        if (hole != (own + 13) % 14) {
            ++holes[hole];
            --hand;
        }
    }
    if (hole >= own && hole < own + 6 && holes[hole] == 1 && holes[12 - hole] > 0) {
        holes[own + 6] += std::exchange(holes[hole], 0) + std::exchange(holes[12 - hole], 0);
    }
    const auto seeds_from = [&](int first) {
        return std::accumulate(&holes[first], &holes[first + 6], 0);
    };
    if (seeds_from(0) == 0 || seeds_from(7) == 0) {
        for (const int first : {0, 7}) {
            holes[first + 6] += seeds_from(first);
            std::fill_n(&holes[first], 6, 0);
        }
    }
    std::string text;
    for (int each = 0; each < 14; ++each) {
        text += std::to_string(holes[each]) + (each == 6 ? " / " : " ");
    }
    return text + ((own == 0) == (hole == own + 6) ? "S" : "N");
}

Successors naive_kalah(const std::string& position) {
    std::vector<int> holes;
    for (const std::string_view word : split_words(position)) {
        if (word[0] >= '0' && word[0] <= '9') {
            holes.push_back(std::stoi(std::string(word)));
        }
    }
    const int own = position.ends_with('S') ? 0 : 7;
    Successors successors;
    for (int pit = 0; pit < 6; ++pit) {
        if (holes[own + pit] > 0) {
            successors[std::to_string(pit + 1)] = sown_by_hand(holes, own, pit);
        }
    }
    return successors;
}

} // namespace

TEST_CASE("Kalah agrees with sowing by hand") {
    check_against(naive_kalah, kalah().set_up({}, 0), 40);
    check_against(naive_kalah, kalah().parse("0 13 0 0 1 0 0 / 1 0 0 0 33 0 0 S"), 10);
    CHECK(move_counts(kalah().set_up({}, 0), 8) ==
          std::vector<std::uint64_t>{6, 35, 185, 942, 4690, 23233, 114430, 563055});
}

TEST_CASE("Kalah's special moves") {
    const auto [rule, before, move, after] =
        GENERATE(table<const char*, const char*, const char*, const char*>({
            {"ending in the store gives another turn", "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 N", "3",
             "4 4 4 4 4 4 0 / 4 4 0 5 5 5 1 N"},
            {"the other store is skipped", "2 0 0 0 0 8 19 / 0 0 0 0 0 1 18 S", "6",
             "3 0 0 0 0 0 20 / 1 1 1 1 1 2 18 N"},
            {"an empty pit captures", "1 0 0 0 0 2 20 / 1 0 0 0 4 0 20 S", "1",
             "0 0 0 0 0 2 25 / 1 0 0 0 0 0 20 N"},
            {"not opposite an empty pit", "1 0 0 0 0 2 20 / 5 0 0 0 0 0 20 S", "1",
             "0 1 0 0 0 2 20 / 5 0 0 0 0 0 20 N"},
            {"not on the other side", "1 0 0 0 0 2 20 / 0 5 0 0 0 0 20 S", "6",
             "1 0 0 0 0 0 21 / 1 5 0 0 0 0 20 N"},
            {"a full lap captures in its own pit", "13 0 0 0 0 0 17 / 1 0 0 0 0 0 17 S", "1",
             "0 1 1 1 1 1 20 / 2 1 1 1 1 0 17 N"},
            {"running out ends the game", "0 0 0 0 0 1 20 / 3 0 4 0 0 0 20 S", "6",
             "0 0 0 0 0 0 21 / 0 0 0 0 0 0 27 S"},
            {"so does capturing the last seeds", "1 0 0 0 0 3 20 / 0 0 0 0 4 0 20 S", "1",
             "0 0 0 0 0 0 28 / 0 0 0 0 0 0 20 N"},
        }));
    INFO(rule);
    CHECK(kalah_after(before, move) == after);
}

TEST_CASE("The end of a game of Kalah") {
    CHECK(transcript(kalah(), kalah().parse("1 0 0 0 2 1 18 / 0 1 0 0 3 2 20 S"), "6 5 6 1") == R"(
1 0 0 0 2 0 19 / 0 1 0 0 3 2 20 S  South played pit 6 and moves again
1 0 0 0 0 1 20 / 0 1 0 0 3 2 20 S  South played pit 5 and moves again
1 0 0 0 0 0 21 / 0 1 0 0 3 2 20 S  South played pit 6 and moves again
0 0 0 0 0 0 25 / 0 0 0 0 0 0 23 N  South played pit 1
South wins 25–23)");
    CHECK(kalah().parse("0 0 0 0 0 0 24 / 1 2 0 0 0 0 21 N").outcome() == Outcome::draw());
}

TEST_CASE("Kalah says what is wrong with a position") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"4 4 4", "a slash"},
        {"4 4 4 4 4 4 0 / 4 4 4 4 4 4 0", "S or N"},
        {"4 4 4 4 4 4 / 4 4 4 4 4 4 0 S", "South needs 7 numbers"},
        {"4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 0 S", "North needs 7 numbers"},
        {"4 4 4 4 4 x 0 / 4 4 4 4 4 4 0 S", "not a whole number"},
        {"4 4 4 4 4 -4 8 / 4 4 4 4 4 4 0 S", "not between 0 and 48"},
        {"4 4 4 4 4 4 1 / 4 4 4 4 4 4 0 S", "48 seeds, not 49"},
    }));
    CHECK_THROWS_WITH(kalah().parse(text), mentions(cause));
}

TEST_CASE("Kalah has one start") {
    CHECK_NOTHROW(kalah().check_start(kalah().parse("4 4 4 4 4 4 0/4 4 4 4 4 4 0  s"), {}));
    CHECK_THROWS_WITH(kalah().check_start(kalah().parse("4 4 0 5 5 5 1 / 4 4 4 4 4 4 0 S"), {}),
                      mentions("four seeds in every pit"));
}

TEST_CASE("Each seat sees its own pits nearest, with its store on the right") {
    const Seat viewer = GENERATE(0, 1);
    const View view = read_view(kalah().parse("1 4 4 4 4 4 3 / 1 4 4 4 4 4 3 S"), viewer);
    const auto center = [&](const std::string& place) {
        const std::string name = (viewer == 0 ? "South's " : "North's ") + place;
        const auto cell = std::ranges::find_if(
            view.cells, [&](const Cell& each) { return each.name.english() == name; });
        REQUIRE(cell != view.cells.end());
        return center_of(cell->bounds);
    };
    CHECK(center("pit 1, 1 seed").y > view.height / 2);
    CHECK(center("pit 1, 1 seed").x < center("pit 6, 4 seeds").x);
    CHECK(center("store, 3 seeds").x > center("pit 6, 4 seeds").x + 1);
}

TEST_CASE("Kalah's evaluation is for the side to move") {
    CHECK(evaluation_of(kalah().parse("2 2 2 2 2 2 20 / 2 2 2 2 2 2 4 S")) > 1000);
    CHECK(evaluation_of(kalah().parse("2 2 2 2 2 2 20 / 2 2 2 2 2 2 4 N")) < -1000);
}

} // namespace kansosen::test
