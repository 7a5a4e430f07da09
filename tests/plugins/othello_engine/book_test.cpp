#include "core/plugins/searcher.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

namespace kansosen::test {
namespace {

constexpr std::uint32_t least_book_depth = 19;

Report opening_report(std::string_view moves, const Request& request, const char* book = "true") {
    const Game game = plugins().game("othello");
    return Searcher(plugins().strategy("othello-engine"), {{"book", book}})
        .search(game, play_moves(game.standard_start().value(), moves), request);
}

std::vector<double> opening_values(std::string_view moves) {
    std::vector<double> values;
    for (const MoveValue& value :
         opening_report(moves, {.goal = KS_GOAL_VALUE_MOVES, .depth = 9}).values) {
        values.push_back(value.value);
    }
    return values;
}

} // namespace

TEST_CASE("A review's early values come from the book, deep and at once, unless it is off") {
    const Request review{.goal = KS_GOAL_VALUE_MOVES, .depth = 9, .nodes = 8'000'000};
    const Report report = opening_report("f5 d6 c3", review);
    CHECK(report.nodes < 20'000);
    for (const MoveValue& value : report.values) {
        CHECK(value.depth >= least_book_depth);
        CHECK(value.proof == KS_PROOF_ESTIMATE);
        CHECK(value.line.size() > 3);
    }
    CHECK(opening_report("f5 d6 c3", review, "false").values.front().depth == 9);
}

TEST_CASE("The book agrees with opening theory, in every mirror image") {
    // Othello is a draw, the diagonal and perpendicular replies keep it so, and the parallel loses.
    const Report replies = opening_report("f5", {.goal = KS_GOAL_VALUE_MOVES, .depth = 9});
    const Position position = play_moves(plugins().game("othello").standard_start().value(), "f5");
    REQUIRE(replies.values.size() == 3);
    CHECK(std::abs(replies.values.at(0).value) < 2);
    CHECK(std::abs(replies.values.at(1).value) < 2);
    CHECK(position.move_text(replies.values.at(2).move) == "f4");
    CHECK(replies.values.at(2).value < -3);

    const std::vector<double> tiger = opening_values("f5 d6 c3 d3 c4");
    for (const char* image : {"e6 f4 c3 c4 d3", "d3 c5 f6 f5 e6", "c4 e3 f6 e6 f5"}) {
        CHECK(opening_values(image) == tiger);
    }
    CHECK(opening_values("f5 d6 c3 d3").front() == -tiger.front());
}

TEST_CASE("Level 10 varies among the book's equal lines, and lower levels have no book") {
    const Game game = plugins().game("othello");
    Searcher engine(plugins().strategy("othello-engine"));
    std::set<std::string> reached;
    Random random(1);
    for (int round = 0; round < 12; ++round) {
        Position position = play_moves(game.standard_start().value(), "f5");
        for (int ply = 0; ply < 7; ++ply) {
            const Request request{.level = 10, .nodes = 1, .seed = random.next()};
            const MoveValue choice = engine.search(game, position, request).values.at(0);
            CHECK(choice.depth >= least_book_depth);
            CHECK(choice.value > -3);
            position.play(choice.move);
        }
        reached.insert(position.text());
    }
    CHECK(reached.size() >= 3);
    CHECK(opening_report("f5", {.level = 9}).values.at(0).depth == 6);
}

TEST_CASE("No shallower search replaces the book's values") {
    const Game game = plugins().game("othello");
    std::vector<std::uint32_t> depths;
    Searcher(plugins().strategy("othello-engine"))
        .search(game, play_moves(game.standard_start().value(), "f5 f6"),
                {.goal = KS_GOAL_VALUE_MOVES, .nodes = 100'000},
                {.on_report = [&](const Report& report) {
                    depths.push_back(report.values.front().depth);
                }});
    REQUIRE(depths.size() == 1);
    CHECK(depths.front() >= least_book_depth);
}

} // namespace kansosen::test
