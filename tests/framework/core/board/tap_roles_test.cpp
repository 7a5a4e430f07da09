#include "core/board/tap_roles.hpp"

#include "core/analysis/line_reasons.hpp"
#include "core/board/illegal_tap.hpp"
#include "core/board/tap_input.hpp"
#include "core/board/turned_view.hpp"
#include "core/conformance/game/game_checks.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"

namespace kansosen::test {
namespace {

constexpr Target first_choice = KS_FIRST_CHOICE;

// The nine cells as in a position's text, and then what the hands hold.
std::string pieces_shown(const Position& position, const TapInput& input) {
    const View view = half_moved_view(
        read_view(position, 0), read_view(position.after(input.example()), 0), input.half_move());
    std::string text;
    for (std::size_t index = 0; index < 9; ++index) {
        const std::optional<Piece>& piece = view.cells[index].piece;
        text += piece ? (piece->figures.size() > 1 ? "XO" : "xo")[piece->owner] : '.';
    }
    return text + " " + std::to_string(held_in(view.cells[9])) +
           std::to_string(held_in(view.cells[10]));
}

std::string verdict_of(const Game& toy, const ks_game& table, std::string_view name) {
    const std::vector<Check> checks = game_checks(Game(toy.library(), table));
    try {
        std::ranges::find(checks, name, &Check::name)->run({});
    } catch (const Error& failure) {
        return failure.what();
    }
    return "passed";
}

} // namespace

TEST_CASE("A placed stone stands on its point while a capture is awaited") {
    const Position position = board_game("mills").parse("xx....oo. 0 11");
    TapInput input(position);
    CHECK_FALSE(input.is_source(2));
    REQUIRE(input.tap(2) == TapResult::selected);
    CHECK(pieces_shown(position, input) == "xxx...oo. 01");
    CHECK(input.prompt() == "Take a stone");

    SECTION("a slip onto a free point does not place the stone there") {
        CHECK(input.tap(4) == TapResult::refused);
        CHECK(illegal_tap_reason(position, {2, 4}) == "There is nothing there that may be taken");
    }
    SECTION("a second tap takes it back") {
        CHECK(input.tap(2) == TapResult::cancelled);
        CHECK(pieces_shown(position, input) == "xx....oo. 11");
    }
    SECTION("the capture ends the move") {
        REQUIRE(input.tap(7) == TapResult::chosen);
        CHECK(position.move_text(input.chosen()) == "c1xb3");
    }
}

TEST_CASE("A piece captures and keeps its face while its promotion is asked about") {
    const Position position = board_game("wedges").parse("..xx...oo 0 00");
    TapInput input(position);
    input.tap(3);
    CHECK(input.half_move().empty());
    REQUIRE(input.tap(7) == TapResult::selected);
    CHECK(pieces_shown(position, input) == "..x....xo 10");
    CHECK(input.prompt() == "Promote?");
    const std::vector<Tap> choices = input.next_taps();
    REQUIRE(choices.size() == 2);
    CHECK(choices[0].label.english() == "Promote");
    CHECK(choices[0].piece.value().label == "と");
    CHECK(illegal_tap_reason(position, {3, 7, 0}) == "Pick one of the choices first");

    SECTION("a choice ends the move") {
        REQUIRE(input.tap(first_choice + 1) == TapResult::chosen);
        CHECK(position.move_text(input.chosen()) == "a2b3");
    }
    SECTION("another piece may be picked up instead") {
        CHECK(input.tap(2) == TapResult::selected);
        CHECK(pieces_shown(position, input) == "..xx...oo 00");
    }
}

TEST_CASE("A piece that jumps twice may be sent by each landing, or by the last alone") {
    const Position position = board_game("wedges").parse("x...o..o. 0 00");
    TapInput input(position);
    input.tap(0);
    SECTION("by each") {
        REQUIRE(input.tap(8) == TapResult::selected);
        CHECK(pieces_shown(position, input) == "....o..ox 00");
        const std::vector<Tap> whole{Tap::from(0), Tap::to(8), Tap::to(6)};
        CHECK(route_of(taps_after(whole, 2)) == std::vector<Target>{8, 6});
    }
    SECTION("by the last") {}
    REQUIRE(input.tap(6) == TapResult::chosen);
    CHECK(position.move_text(input.chosen()) == "a1c3a3");
}

TEST_CASE("Swapping sides is not taken for winning a piece") {
    const Position position = board_game("mills").parse("x........ 1 23");
    const auto line = [&](const char* first) {
        std::vector<Move> moves;
        Position here = position;
        for (const char* text : {first, "c3", "b3"}) {
            const std::vector<Move> legal = here.legal_moves();
            moves.push_back(
                *std::ranges::find(legal, text, [&](Move move) { return here.move_text(move); }));
            here.play(moves.back());
        }
        return moves;
    };
    Comparison lines;
    lines.played = line("b2");
    lines.best = line("swap");
    CHECK_FALSE(piece_reason(position, lines));
}

TEST_CASE("A piece that faces a way turns with the board") {
    const auto facing = [](float degrees, Turning turning) {
        const View view{.cells = {{.piece = Piece{.facing = degrees}}}};
        return turned_view(view, turning).cells[0].piece.value().facing.value();
    };
    CHECK(facing(0, quarter_turn) == 90);
    CHECK(facing(180, quarter_turn.then(quarter_turn)) == 0);
    CHECK(facing(0, {.swaps_left_and_right = true}) == 0);
    CHECK(facing(30, {.swaps_left_and_right = true}) == 330);
    CHECK(facing(30, {.swaps_top_and_bottom = true}) == 150);
    CHECK_FALSE(turned_view({.cells = {{.piece = Piece{}}}}).cells[0].piece.value().facing);
}

TEST_CASE("Validation accepts sound roles and names unsound ones") {
    const Game toy = board_game(GENERATE("mills", "wedges"));
    for (const char* name : {"taps", "tap-roles", "view"}) {
        CHECK(verdict_of(toy, toy.table(), name) == "passed");
    }

    static ks_tap_role role = 0;
    static int count = 0;
    static const ks_taps_extension roles{
        sizeof(ks_taps_extension),
        [](const ks_position*, ks_move, const ks_tap_sink* sink) -> ks_status {
            const ks_tap tap{sizeof(ks_tap), role, nullptr, nullptr, nullptr};
            for (int index = 0; index < count; ++index) {
                sink->add(sink->context, &tap);
            }
            return KS_OK;
        }};
    ks_game faulty = toy.table();
    faulty.extension = [](const ks_game*, const char* name) -> const void* {
        return std::string_view(name) == KS_EXTENSION_TAPS ? &roles : nullptr;
    };
    faulty.move_taps = [](const ks_position*, ks_move, Target* taps) {
        taps[0] = 4;
        return 1;
    };
    const auto verdict = [&](ks_tap_role given, int taps) {
        role = given;
        count = taps;
        return verdict_of(toy, faulty, "tap-roles");
    };
    CHECK_THAT(verdict(KS_TAP_PLACE, 0), mentions("fewer taps"));
    CHECK_THAT(verdict(KS_TAP_PLACE, 2), mentions("more taps"));
    CHECK_THAT(verdict(6, 1), mentions("unknown role"));
    CHECK_THAT(verdict(KS_TAP_TO, 1), mentions("follows no \"from\""));
    CHECK_THAT(verdict(KS_TAP_CHOICE, 1), mentions("KS_FIRST_CHOICE"));
    CHECK_THAT(verdict(KS_TAP_TAKE, 1), mentions("target 4, where the view has none"));
}

} // namespace kansosen::test
