#include "ai_fixtures.hpp"
#include "support/catch.hpp"

#include <map>

namespace kansosen::test {
namespace {

constexpr const char* solver = "kalah-solver";

std::int64_t seeds_in_pits(const Position& position) {
    return 48 - position.scores()[0] - position.scores()[1];
}

// Reached by random moves, with that many seeds in the pits and neither store far ahead.
Position close_game(std::int64_t seeds, Random& random) {
    while (true) {
        Position position = plugins().game("kalah").set_up({}, 0);
        while (seeds_in_pits(position) > seeds) {
            position.play(random.pick(position.legal_moves()));
        }
        if (seeds_in_pits(position) == seeds &&
            std::abs(position.scores()[0] - position.scores()[1]) <= 4) {
            return position;
        }
    }
}

std::map<Move, double> exact_margins(const char* ai, const Position& position) {
    std::map<Move, double> margins;
    for (const MoveValue& value :
         search_with(ai, position, {.goal = KS_GOAL_VALUE_MOVES, .exact = true}).values) {
        CHECK(value.proof == KS_PROOF_MARGIN);
        margins[value.move] = value.value;
    }
    return margins;
}

Position end_of(Position position, const MoveValue& value) {
    for (const Move move : value.line) {
        position.play(move);
    }
    return position;
}

TEST_CASE("The Kalah solver is Kalah's analyst, and nobody's opponent") {
    const Game kalah = plugins().game("kalah");
    CHECK(plugins().analysts_for(kalah).front().id() == solver);
    CHECK(std::ranges::count(plugins().opponents_for(kalah), solver, &Strategy::id) == 0);
}

TEST_CASE("The Kalah solver's margins are alpha-beta's, within its endgame table and beyond") {
    Random random(1);
    for (const int seeds : {6, 10, 14, 15, 16, 17}) {
        const Position position = close_game(seeds, random);
        CAPTURE(position.text());
        CHECK(exact_margins(solver, position) == exact_margins("alphabeta", position));
    }
}

TEST_CASE("The Kalah solver's proved lines end in the scores that it gives") {
    Random random(2);
    for (const int seeds : {12, 18, 21, 24}) {
        const Position position = close_game(seeds, random);
        CAPTURE(position.text());
        const Seat mover = position.to_move();
        for (const MoveValue& value :
             search_with(solver, position, {.goal = KS_GOAL_VALUE_MOVES, .exact = true}).values) {
            const Position end = end_of(position, value);
            REQUIRE(end.is_over());
            CHECK(value.final_scores == end.scores());
            CHECK(value.value ==
                  static_cast<double>(end.scores().at(mover) - end.scores().at(other(mover))));
        }
    }
}

TEST_CASE("The Kalah solver claims no more than it has proved, and estimates the rest closely") {
    Random random(3);
    std::map<ks_proof, int> seen;
    double errors = 0;
    for (int game = 0; game < 8; ++game) {
        const Position position = close_game(25, random);
        CAPTURE(position.text());
        const std::map<Move, double> margins = exact_margins(solver, position);
        for (const std::uint64_t nodes : {2'000, 20'000, 100'000}) {
            const Report report =
                search_with(solver, position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = nodes});
            CHECK(report.values.size() == margins.size());
            for (const MoveValue& value : report.values) {
                const double margin = margins.at(value.move);
                ++seen[value.proof];
                errors += std::abs(value.value - margin);
                CHECK((value.proof != KS_PROOF_MARGIN || value.value == margin));
                if (value.proof != KS_PROOF_ESTIMATE) {
                    CHECK((value.verdict == KS_WIN) == (margin > 0));
                    CHECK((value.verdict == KS_LOSS) == (margin < 0));
                }
            }
        }
    }
    CHECK(seen.size() == 3);
    CHECK(errors < 1.0 * (seen[KS_PROOF_ESTIMATE] + seen[KS_PROOF_OUTCOME]));
}

TEST_CASE("The Kalah solver's answer does not depend on what the endgame table has learned") {
    Random random(4);
    const Position position = close_game(30, random);
    const Request request{.goal = KS_GOAL_VALUE_MOVES, .nodes = 30'000};
    const Report first = search_with(solver, position, request);
    search_with(solver, position, {.goal = KS_GOAL_VALUE_MOVES, .nodes = 100'000});
    CHECK(search_with(solver, position, request) == first);
}

TEST_CASE("The Kalah solver keeps to a depth, and values every move with a single node") {
    const Position start = plugins().game("kalah").set_up({}, 0);
    for (const MoveValue& value :
         search_with(solver, start, {.goal = KS_GOAL_VALUE_MOVES, .depth = 4}).values) {
        CHECK(value.depth == 4);
    }
    CHECK(search_with(solver, start, {.goal = KS_GOAL_VALUE_MOVES, .nodes = 1}).values.size() == 6);
}

} // namespace
} // namespace kansosen::test
