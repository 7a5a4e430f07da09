#include "engine_fixtures.hpp"
#include "support/catch.hpp"

#include <set>

namespace kansosen::test {
namespace {

Move move_at(Searcher& searcher, const Position& position, std::uint32_t level,
             std::uint64_t seed) {
    return searcher.search(connect_four_game(), position, {.level = level, .seed = seed})
        .values.at(0)
        .move;
}

// For Red, from 0 to 1.
double play_game(Searcher& searcher, std::array<std::uint32_t, 2> levels, Random& random) {
    Position position = after("");
    while (!position.is_over()) {
        position.play(move_at(searcher, position, levels.at(position.to_move()), random.next()));
    }
    const Seat winner = position.outcome().winner;
    return winner == nobody ? 0.5 : 1 - winner;
}

TEST_CASE("Connect Four's engine has ten levels, each rated above the one before") {
    const Strategy strategy = plugins().strategy("connect-four-engine");
    REQUIRE(strategy.level_count() == 10);
    for (std::uint32_t level = 2; level <= 10; ++level) {
        CHECK(strategy.rating(level) > strategy.rating(level - 1));
    }
}

TEST_CASE("Each of the lower levels beats the one before") {
    const std::uint32_t level = GENERATE(2, 3, 4, 5);
    Searcher searcher = new_engine();
    Random random(level);
    double points = 0;
    for (int pair = 0; pair < 20; ++pair) {
        points += play_game(searcher, {level, level - 1}, random);
        points += 1 - play_game(searcher, {level - 1, level}, random);
    }
    CHECK(points >= 24);
}

TEST_CASE("The top level wins as Red") {
    Searcher searcher = new_engine();
    Random random(1);
    CHECK(play_game(searcher, {10, 6}, random) == 1);
}

TEST_CASE("A learner sometimes overlooks a threat, and a strong player never does") {
    Searcher searcher = new_engine();
    const Position threatened = after("a d a d a");
    std::set<std::string> learners;
    std::set<std::string> strong;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        learners.insert(threatened.move_text(move_at(searcher, threatened, 2, seed)));
        strong.insert(threatened.move_text(move_at(searcher, threatened, 6, seed)));
    }
    CHECK(learners.contains("a"));
    CHECK(learners.size() > 1);
    CHECK(strong == std::set<std::string>{"a"});
}

} // namespace
} // namespace kansosen::test
