#include "ai_fixtures.hpp"
#include "core/conformance/strategy/brute_force.hpp"
#include "support/catch.hpp"

#include <map>

namespace kansosen::test {
namespace {

std::map<Move, Solution> solve_each_move(const Position& position) {
    std::map<Move, Solution> solutions;
    for (const Move move : position.legal_moves()) {
        const std::optional<Solution> solution = solve_by_brute_force(position, move, INT64_MAX);
        REQUIRE(solution);
        solutions[move] = solution.value_or(Solution{});
    }
    return solutions;
}

void expect_solved(const Position& position, const MoveValue& value, const Solution& truth) {
    CAPTURE(position.move_text(value.move));
    REQUIRE(value.proof == KS_PROOF_MARGIN);
    CHECK(value.bound == KS_BOUND_EXACT);
    CHECK(value.verdict == truth.verdict);
    CHECK(value.outright == truth.outright);

    Position end = position;
    for (const Move move : value.line) {
        end.play(move);
    }
    REQUIRE(end.is_over());
    const Seat seat = position.to_move();
    CHECK(end.outcome().verdict_for(seat) == truth.verdict);
    if (truth.outright) {
        CHECK(std::ssize(value.line) == truth.plies);
    } else {
        CHECK(value.unit == KS_UNIT_POINTS);
        CHECK(value.value == truth.margin);
        CHECK(static_cast<double>(end.scores()[seat] - end.scores()[1 - seat]) == truth.margin);
    }
    CHECK(value.final_scores == (end.has_scores() ? std::optional(end.scores()) : std::nullopt));
}

// For both goals, every reported value is the true one and the first move is a best one.
void expect_perfect(Searcher& searcher, const Position& position, Request request) {
    CAPTURE(position.text(), request.seed);
    const std::map<Move, Solution> truths = solve_each_move(position);
    for (const ks_goal goal : {KS_GOAL_BEST_MOVE, KS_GOAL_VALUE_MOVES}) {
        request.goal = goal;
        const Report report = searcher.search(game_of(position), position, request);
        REQUIRE(report.values.size() == (goal == KS_GOAL_BEST_MOVE ? 1 : truths.size()));
        for (const MoveValue& value : report.values) {
            expect_solved(position, value, truths.at(value.move));
        }
        for (const auto& [move, truth] : truths) {
            CHECK_FALSE(truth.is_better_than(truths.at(report.values[0].move)));
        }
    }
}

Position random_tictactoe(Random& random, std::int64_t largest, bool only_extremes) {
    std::string text;
    std::int64_t sum = 0;
    for (int cell = 0; cell < 9; ++cell) {
        std::int64_t number = only_extremes ? largest * (2 * random.between(0, 1) - 1)
                                            : random.between(-largest, largest);
        if (cell == 8 && (sum + number) % 2 == 0) {
            number += number > 0 ? -1 : 1;
        }
        sum += number;
        text += std::to_string(number) + " ";
    }
    return plugins().game("weighted-tictactoe").parse(text);
}

TEST_CASE("Alpha-beta's top level plays weighted tic-tac-toe perfectly") {
    const Strategy strategy = plugins().strategy("alphabeta");
    Searcher searcher(strategy);
    Random random(1);
    for (std::size_t board = 0; board < 60; ++board) {
        const std::array<std::int64_t, 3> sizes{2, 1000, 1'000'000'000};
        Position position = random_tictactoe(random, sizes[board % 3], board % 2 == 0);
        // Brute force is slow from the empty board, so most boards get a few moves first.
        for (std::size_t ply = board < 6 ? 0 : 1 + random.below(4); ply > 0; --ply) {
            position.play(random.pick(position.legal_moves()));
        }
        expect_perfect(searcher, position, {.level = strategy.level_count(), .seed = board});
    }
}

TEST_CASE("Alpha-beta solves Othello endgames, keeping its table from one to the next") {
    Searcher searcher(plugins().strategy("alphabeta"));
    Random random(2);
    for (int game = 0; game < 4; ++game) {
        for (Position position = othello_with_empties(9, random); !position.is_over();
             position.play(random.pick(position.legal_moves()))) {
            expect_perfect(searcher, position, {.exact = true});
        }
    }
}

TEST_CASE("Alpha-beta's search straight to the end agrees with its deepening") {
    Random random(3);
    for (int game = 0; game < 4; ++game) {
        const Position position = othello_with_empties(12, random);
        const auto values_for = [&](Request request) {
            request.goal = KS_GOAL_VALUE_MOVES;
            std::map<Move, double> values;
            for (const MoveValue& value : search_with("alphabeta", position, request).values) {
                CHECK(value.proof == KS_PROOF_MARGIN);
                values[value.move] = value.value;
            }
            return values;
        };
        CHECK(values_for({.exact = true}) == values_for({.depth = 40}));
    }
}

TEST_CASE("Alpha-beta solves a game with extra turns and no scores, hash or evaluation") {
    Searcher searcher(plugins().strategy("alphabeta"));
    for (int stones = 1; stones <= 15; ++stones) {
        expect_perfect(searcher, heap_game().parse(std::to_string(stones) + " 3 1"),
                       {.exact = true});
    }
}

TEST_CASE("Alpha-beta claims no more than it has proved when it stops short of the end") {
    Searcher searcher(plugins().strategy("alphabeta"));
    Random random(4);
    std::map<ks_proof, int> seen;
    for (int game = 0; game < 40; ++game) {
        const Position position = othello_with_empties(7, random);
        const std::map<Move, Solution> truths = solve_each_move(position);
        for (const Request& limit : {Request{.depth = 5}, Request{.depth = 7}, Request{.depth = 8},
                                     Request{.nodes = 300}, Request{.nodes = 1000}}) {
            Request request = limit;
            request.goal = game % 2 == 0 ? KS_GOAL_VALUE_MOVES : KS_GOAL_BEST_MOVE;
            for (const MoveValue& value :
                 searcher.search(game_of(position), position, request).values) {
                const Solution& truth = truths.at(value.move);
                ++seen[value.proof];
                if (value.proof == KS_PROOF_MARGIN) {
                    expect_solved(position, value, truth);
                } else if (value.proof == KS_PROOF_OUTCOME) {
                    CHECK(value.verdict == truth.verdict);
                    CHECK(value.bound != KS_BOUND_EXACT);
                    CHECK(std::abs(value.value) <= std::abs(truth.margin));
                }
            }
        }
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("Alpha-beta values every move at one depth, each as if it were searched alone") {
    Random random(5);
    const Position position = othello_with_empties(40, random);
    const Report report =
        search_with("alphabeta", position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = 20'000});
    const std::uint32_t depth = report.values[0].depth;
    CHECK(depth >= 3);
    for (const MoveValue& value : report.values) {
        CHECK(value.depth == depth);
        CHECK(value.bound == KS_BOUND_EXACT);
        CHECK(value.unit == KS_UNIT_POINTS);
        CHECK(value.proof == KS_PROOF_ESTIMATE);
        const Report alone =
            search_with("alphabeta", position, {.depth = depth, .moves = {value.move}});
        CHECK(alone.values[0].value == value.value);
    }
}

TEST_CASE("A hint does not make alpha-beta's levels stronger") {
    Random random(6);
    const Position position = othello_with_empties(10, random);
    Searcher searcher(plugins().strategy("alphabeta"));
    searcher.search(game_of(position), position, {.goal = KS_GOAL_VALUE_MOVES, .exact = true});
    CHECK(searcher.search(game_of(position), position, {.level = 3}) ==
          search_with("alphabeta", position, {.level = 3}));
}

TEST_CASE("Alpha-beta outranks Monte Carlo only where it can judge or solve the game") {
    const Strategy alphabeta = plugins().strategy("alphabeta");
    const Strategy mcts = plugins().strategy("mcts");
    for (const Game& game : {plugins().game("othello"), plugins().game("weighted-tictactoe")}) {
        CHECK(alphabeta.rank_for(game) > mcts.rank_for(game));
    }
    CHECK(alphabeta.rank_for(heap_game()) < mcts.rank_for(heap_game()));
}

} // namespace
} // namespace kansosen::test
