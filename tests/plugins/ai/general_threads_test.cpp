// The AI `general` on several threads.
#include "core/plugins/searcher.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <future>

namespace kansosen::test {
namespace {

Report ask_general(const Game& game, const Position& position, const Request& request) {
    return Searcher(plugins().strategy("general")).search(game, position, request);
}

TEST_CASE("Several threads prove what one proves") {
    const Game othello = plugins().game("othello");
    Position position = othello.set_up({}, 0);
    Random random(1);
    for (int ply = 0; ply < 50; ++ply) {
        position.play(random.pick(position.legal_moves()));
    }
    const auto margins = [&](std::uint32_t threads) {
        std::map<Move, double> found;
        for (const MoveValue& value :
             ask_general(othello, position,
                         {.goal = KS_GOAL_VALUE_MOVES, .exact = true, .threads = threads})
                 .values) {
            CHECK(value.proof == KS_PROOF_MARGIN);
            found[value.move] = value.value;
        }
        return found;
    };
    CHECK(margins(3) == margins(1));
}

TEST_CASE("Several threads share a budget by either method, beside another instance") {
    const Game game = GENERATE(strangers().game("gomoku9"), plugins().game("breakthrough"));
    const Position start = game.set_up({}, 0);
    const Request request{.nodes = 60'000, .threads = 3};
    auto other = std::async(std::launch::async, [&] { return ask_general(game, start, request); });
    for (const Report& report : {ask_general(game, start, request), other.get()}) {
        CHECK(report.values.size() == 1);
        CHECK(report.nodes > request.nodes / 3);
        CHECK(report.nodes < request.nodes * 11 / 10);
    }
}

} // namespace
} // namespace kansosen::test
