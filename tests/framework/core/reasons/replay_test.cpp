// Every reason in some seeded games is replayed, and its claim is checked by other means.
#include "claim.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include "core/plugins/searcher.hpp"

#include <set>

namespace kansosen::test {
namespace {

struct Sample {
    const char* game;
    const char* analyst;
    std::uint32_t depth;
    int games;
    std::size_t least_codes; // So that a sample cannot pass by having no reasons.
};

// As from an analyst that gives no lines and proves nothing.
MoveValue without_insight(const MoveValue& value) {
    return {.move = value.move, .unit = KS_UNIT_PROBABILITY, .expected = value.expected};
}

void check_reasons(const Game& game, const Position& position, Verdict verdict,
                   std::set<std::string>& met) {
    const std::vector<Explanation> found = explain(position, verdict);
    INFO(position.text() << ": " << position.move_text(verdict.played.move) << " for "
                         << position.move_text(verdict.best.move));
    REQUIRE_FALSE(found.empty());
    for (MoveValue* value : {&verdict.best, &verdict.played}) {
        value->line = value->line.empty() ? std::vector{value->move} : value->line;
    }
    std::set<std::string> codes;
    for (const Explanation& one : found) {
        INFO(one.reason.code << ": " << one.text);
        CHECK(holds({position, verdict, one.reason}));
        CHECK(codes.insert(one.reason.code).second);
        CHECK_FALSE(mistake_kind(game, one.reason.code).empty());
        if (is_concrete(one.reason.code)) {
            met.insert(one.reason.code);
        }
    }
}

std::set<std::string> check_games(const Sample& sample) {
    const bool is_bundled = sample.game != std::string("dots");
    const Game& game = (is_bundled ? plugins() : strangers()).game(sample.game);
    Searcher analyst(plugins().strategy(sample.analyst));
    std::set<std::string> met;
    for (int seed = 0; seed < sample.games; ++seed) {
        Random random(seed);
        for (Position position = game.set_up({}, seed); !position.is_over();) {
            const Request request{.goal = KS_GOAL_VALUE_MOVES, .depth = sample.depth, .threads = 1};
            const std::vector<MoveValue> values = analyst.search(game, position, request).values;
            const MoveValue& played = random.pick(values);
            if (played.expected < values[0].expected || played.value < values[0].value) {
                const bool is_bare = random.below(8) == 0;
                check_reasons(game, position,
                              {.best = is_bare ? without_insight(values[0]) : values[0],
                               .played = is_bare ? without_insight(played) : played,
                               .grade = Grade::mistake,
                               .loss = played.outright || values[0].outright ? 0 : 1},
                              met);
            }
            position.play(random.below(2) == 0 ? played.move : values[0].move);
        }
    }
    return met;
}

} // namespace

TEST_CASE("Replaying its line confirms every reason") {
    const Sample sample = GENERATE(
        Sample{"othello", "othello-engine", 6, 4, 12}, Sample{"connect-four", "alphabeta", 6, 8, 8},
        Sample{"kalah", "alphabeta", 6, 3, 7}, Sample{"breakthrough", "alphabeta", 4, 1, 4},
        Sample{"weighted-tictactoe", "alphabeta", 9, 12, 6}, Sample{"dots", "alphabeta", 3, 1, 2});
    INFO(sample.game);
    CHECK(check_games(sample).size() >= sample.least_codes);
}

} // namespace kansosen::test
