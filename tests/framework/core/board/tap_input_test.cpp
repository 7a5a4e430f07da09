#include "core/board/tap_input.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"

namespace kansosen::test {

using Targets = std::vector<Target>;

TEST_CASE("A move of several taps is entered step by step") {
    // a1 can hop over a2, a2 can step or take b3, and e1 is blocked.
    const Position position = board_game("runners").parse("x...xx...o.o............. 0");
    TapInput input(position);
    CHECK(input.next_targets() == Targets{0, 5});
    CHECK(input.is_source(5));
    CHECK_FALSE(input.is_source(4));
    CHECK(input.tap(4) == TapResult::refused);
    REQUIRE(input.tap(5) == TapResult::selected);
    CHECK(input.next_targets() == Targets{10, 11});

    SECTION("the last tap chooses it") {
        REQUIRE(input.tap(11) == TapResult::chosen);
        CHECK(position.move_text(input.chosen()) == "a2b3");
        CHECK(input.entered().empty());
    }
    SECTION("a wrong tap keeps the selection") {
        CHECK(input.tap(24) == TapResult::refused);
        CHECK(input.entered() == Targets{5});
    }
    SECTION("repeating a tap takes it back") {
        CHECK(input.tap(5) == TapResult::cancelled);
        CHECK(input.entered().empty());
    }
    SECTION("another first target is selected instead, unless it carries the move on") {
        CHECK(input.tap(0) == TapResult::selected);
        CHECK(input.entered() == Targets{0});
        CHECK(input.tap(5) == TapResult::selected);
        CHECK(input.entered() == Targets{0, 5});
        REQUIRE(input.tap(10) == TapResult::chosen);
        CHECK(position.move_text(input.chosen()) == "a1a2a3");
    }
    SECTION("only moves that begin with the selection have taps left") {
        CHECK(tapped_targets(input.remaining_taps(25 * 5 + 11)) == Targets{11});
        CHECK(input.remaining_taps(10).empty());
        input.cancel();
        CHECK(tapped_targets(input.remaining_taps(10)) == Targets{0, 5, 10});
    }
}

TEST_CASE("Every legal move is chosen by its own taps, whatever was tapped and cancelled before") {
    const Game game = board_game(GENERATE("othello", "weighted-tictactoe", "runners", "columns"));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        for (Position position = game.set_up({}, seed); !position.is_over();) {
            const std::vector<Move> moves = position.legal_moves();
            TapInput input(position);
            for (const Move move : moves) {
                input.tap(static_cast<Target>(random.below(64)));
                input.cancel();
                std::optional<Move> chosen;
                for (const Target target : position.taps(move)) {
                    if (input.tap(target) == TapResult::chosen) {
                        chosen = input.chosen();
                    }
                }
                REQUIRE(chosen == (position.is_pass(move) ? std::nullopt : std::optional(move)));
            }
            position.play(moves[random.below(moves.size())]);
        }
    }
}

} // namespace kansosen::test
