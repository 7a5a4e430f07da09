// The AI `general`, mostly on games that give it only their rules.
#include "ai_fixtures.hpp"
#include "core/conformance/strategy/brute_force.hpp"
#include "core/conformance/strategy/strategy_checks.hpp"
#include "support/catch.hpp"

namespace kansosen::test {
namespace {

Report ask(const Game& game, const Position& position, Request request) {
    request.start = game.set_up({}, 0).text();
    request.threads = 1;
    return Searcher(plugins().strategy("general")).search(game, position, request);
}

std::string gomoku_move(std::string_view moves, const Request& request) {
    const Game gomoku = strangers().game("gomoku9");
    const Position position = play_moves(gomoku.set_up({}, 0), moves);
    return position.move_text(ask(gomoku, position, request).values.front().move);
}

// The same rules, without any extension.
Game bare(const Game& game) {
    static std::map<std::string, ks_game> tables;
    ks_game& table = tables.try_emplace(game.id(), game.table()).first->second;
    table.extension = nullptr;
    return {game.library(), table};
}

Position with_moves_left(const Game& game, std::size_t plies, Random& random) {
    std::vector<Position> line{game.set_up({}, random.next())};
    while (!line.back().is_over()) {
        line.push_back(line.back().after(random.pick(line.back().legal_moves())));
    }
    return line[line.size() - 1 - std::min(plies, line.size() - 1)];
}

TEST_CASE("general is the first opponent wherever there is no specialist") {
    for (const char* id : {"kalah", "breakthrough", "weighted-tictactoe"}) {
        CHECK(plugins().opponents_for(plugins().game(id)).front().id() == "general");
    }
    CHECK(plugins().analysts_for(heap_game()).front().id() == "general");
    CHECK(plugins().opponents_for(plugins().game("othello")).front().id() == "othello-engine");
}

TEST_CASE("general conforms in other people's games") {
    for (const Check& check : strategy_checks(plugins().strategy("general"), strangers().games())) {
        CAPTURE(check.name);
        CHECK_NOTHROW(check.run({}));
    }
}

TEST_CASE("From level 5 general takes a win in one, and blocks one") {
    for (std::uint32_t level = 5; level <= 8; ++level) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            CAPTURE(level, seed);
            const Request request{.level = level, .seed = seed};
            CHECK(gomoku_move("a1 a9 b1 b9 c1 c9 d1 d9", request) == "e1");
            CHECK(gomoku_move("a1 a9 b1 c8 c1 h5 d1", request) == "e1");
        }
    }
    CHECK(gomoku_move("a1 a9 b1 c8 c1 h5 d1", {.nodes = 1}) == "e1");
}

TEST_CASE("general resists when it is lost") {
    // Blocking e1 only puts off the end, since the open three on rank 5 then wins.
    const Request request = GENERATE(Request{.level = 5}, Request{.nodes = 300'000});
    CHECK(gomoku_move("c5 a9 d5 i9 e5 i7 a1 a7 b1 g9 c1 c9 d1", request) == "e1");
}

TEST_CASE("general's proofs agree with brute force, with and without a game's extensions") {
    const auto [game, plies] =
        GENERATE(table<Game, std::size_t>({{strangers().game("dots"), 7},
                                           {plugins().game("kalah"), 5},
                                           {bare(plugins().game("kalah")), 5},
                                           {bare(plugins().game("othello")), 7},
                                           {plugins().game("weighted-tictactoe"), 6}}));
    Random random(1);
    int compared = 0;
    for (int round = 0; round < 10; ++round) {
        const Position position = with_moves_left(game, plies, random);
        for (const MoveValue& value :
             ask(game, position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = 50'000}).values) {
            const std::optional<Solution> truth =
                solve_by_brute_force(position, value.move, 20'000);
            if (truth) {
                CAPTURE(game.id(), position.text(), value.move);
                CHECK(value.proof == KS_PROOF_MARGIN);
                CHECK(value.verdict == truth->verdict);
                CHECK(value.outright == truth->outright);
                CHECK((value.outright || value.value == truth->margin));
                ++compared;
            }
        }
    }
    CHECK(compared >= 10);
}

TEST_CASE("general's review sees that handing over two boxes wins Dots and Boxes") {
    // Blue is taking the top row. Three long chains follow, and whoever opens them loses them.
    const Game dots = strangers().game("dots");
    const Position position = play_moves(
        dots.set_up({}, 0), "a1b1 b1c1 c1d1 d1e1 a2b2 b2c2 c2d2 d2e2 a3b3 b3c3 c3d3 d3e3 a4b4 b4c4 "
                            "c4d4 d4e4 a5b5 b5c5 c5d5 d5e5 a1a2 b1b2 c1c2");
    const Report report = ask(
        dots, position,
        {.goal = KS_GOAL_VALUE_MOVES, .nodes = plugins().strategy("general").table().review_nodes});
    CHECK(position.move_text(report.values[0].move) == "e1e2");
    CHECK(report.values[0].proof == KS_PROOF_MARGIN);
    CHECK(report.values[0].value == 4);
    CHECK(report.values[1].value < 4);
}

TEST_CASE("general repeats exactly on one thread, by either method") {
    const Game game = GENERATE(strangers().game("gomoku9"), bare(plugins().game("kalah")));
    const Position start = game.set_up({}, 0);
    const Request request{.nodes = 30'000, .seed = 4};
    const Report report = ask(game, start, request);
    CHECK(report.nodes < request.nodes * 11 / 10);
    CHECK(report == ask(game, start, request));
}

TEST_CASE("general learns what a lead is worth") {
    const Game kalah = bare(plugins().game("kalah"));
    const auto chances = [&](const std::string& text) {
        return ask(kalah, kalah.parse(text), {.depth = 1}).values.front().expected;
    };
    CHECK(chances("3 3 3 3 3 3 11 / 3 3 3 3 3 3 1 S") > 0.7);
    CHECK(chances("3 3 3 3 3 3 1 / 3 3 3 3 3 3 11 S") < 0.4);
}

TEST_CASE("general's first level often loses to random play, and its fifth seldom") {
    const Game game = plugins().game(GENERATE("kalah", "breakthrough"));
    const double beginner = score_against_random("general", 1, game, 100);
    CHECK(beginner > 0.45);
    CHECK(beginner < 0.78);
    CHECK(score_against_random("general", 5, game, 20) >= 0.9);
}

TEST_CASE("general copes with 4096 moves, and names a game that never ends") {
    CHECK(move_of("general", heap_game().parse("4096 4096 0"), {.level = 5}) == "4096");
    CHECK(move_of("general", heap_game().parse("4096 1 0"), {.nodes = 20}) == "1");
    CHECK_THROWS_WITH(search_with("general", heap_game().parse("9000 1 0"), {.nodes = 1}),
                      mentions("did not end within 4096 moves"));
}

} // namespace
} // namespace kansosen::test
