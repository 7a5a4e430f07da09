#include "core/base/unicode.hpp"
#include "core/board/illegal_tap.hpp"
#include "core/conformance/game/game_checks.hpp"
#include "core/record/line_of_play.hpp"
#include "patched_game.hpp"
#include "support/catch.hpp"

#include <kansosen/sdk/detail/formats_export.hpp>

using namespace kansosen;
using test::PatchedGame;

namespace {

// What the check says, or "passed".
std::string verdict_on(const PatchedGame& patched, const std::string& name) {
    const std::vector<Check> checks = game_checks(patched.game());
    const auto check = std::ranges::find(checks, name, &Check::name);
    REQUIRE(check != checks.end());
    try {
        check->run({});
    } catch (const Error& failure) {
        return failure.what();
    }
    return "passed";
}

enum class Flaw { none, loses_a_move, reads_one_game, garbles_names, fails_on_junk };
Flaw flaw = Flaw::none;

// A line is "board=" and the final position.
struct BoardFormat {
    static constexpr std::string_view prefix = "board=";

    static std::vector<Format> list() { return {{"board", "Board", "brd", KS_FORMAT_WRITES}}; }
    static int recognise(const Input& input) { return input.text.starts_with(prefix) ? 100 : 0; }

    static void read(const Input& input, const std::vector<Input>& /*companions*/,
                     const GameSink& add) {
        for (const std::string_view line : split(trimmed(input.text), '\n')) {
            const std::string start(line.substr(std::min(line.size(), prefix.size())));
            if (flaw == Flaw::fails_on_junk && start.size() < 10) {
                throw std::out_of_range("Too short");
            }
            add({.start = start, .details = {.names = {flaw == Flaw::garbles_names ? "A" : ""}}});
            if (flaw == Flaw::reads_one_game) {
                return;
            }
        }
    }

    static std::string write(std::string_view /*format*/, const FileGame& game) {
        Position last = test::plugins().game("othello").parse(game.start);
        for (std::size_t ply = 0; ply + (flaw == Flaw::loses_a_move ? 1 : 0) < game.moves.size();
             ++ply) {
            last.play(game.moves[ply]);
        }
        return std::string(prefix) + last.text() + "\n";
    }
};

} // namespace

TEST_CASE("The formats check passes a format of positions, and finds faults") {
    const PatchedGame patched("othello");
    PatchedGame::formats = detail::FormatsExport<BoardFormat>::table();
    const auto verdict = [&](Flaw chosen) {
        flaw = chosen;
        return verdict_on(patched, "formats");
    };
    CHECK(verdict(Flaw::none) == "passed");
    CHECK_THAT(verdict(Flaw::loses_a_move), mentions("reads back as a game that ends in"));
    CHECK_THAT(verdict(Flaw::reads_one_game), mentions("2 of it in a row read back as 1"));
    CHECK_THAT(verdict(Flaw::garbles_names), mentions("reads back as A"));
    CHECK_THAT(verdict(Flaw::fails_on_junk), mentions("must be refused as invalid"));
}

TEST_CASE("The edit check finds faults") {
    const PatchedGame patched("othello");
    const char* expected = "";
    SECTION("a draft that forgets the position") {
        expected = "finish does not turn back";
        PatchedGame::edit.begin = [](auto*, auto* draft) {
            return ks_fail(draft, KS_OK, (std::string(64, '-') + " X").c_str());
        };
    }
    SECTION("a tool that fails on one target") {
        expected = "without saying why. The step was \"Erase\" on target 63";
        PatchedGame::edit.apply = [](auto* draft, auto* step, auto* next,
                                     auto* error) -> ks_status {
            return step->tool == 2 && step->target == 63
                       ? KS_INVALID
                       : PatchedGame::real_edit->apply(draft, step, next, error);
        };
    }
    SECTION("a drag that toggles") {
        expected = "A dragged step must change nothing";
        PatchedGame::edit.apply = [](auto* draft, auto* step, auto* next, auto* error) {
            ks_edit_step tap = *step;
            tap.flags = 0;
            return PatchedGame::real_edit->apply(draft, &tap, next, error);
        };
    }
    SECTION("a turn that is not kept") {
        expected = "turn gives the other seat";
        PatchedGame::edit.set_turn = [](auto* draft, Seat, auto* next) {
            return ks_fail(next, KS_OK, draft);
        };
    }
    SECTION("a view that is too small for its cells") {
        expected = "outside the board";
        PatchedGame::edit.view = [](auto* draft, Seat viewer, auto* canvas) {
            const ks_status status = PatchedGame::real_edit->view(draft, viewer, canvas);
            canvas->set_size(canvas->context, 1, 1);
            return status;
        };
    }
    CHECK_THAT(verdict_on(patched, "edit"), mentions(expected));
}

TEST_CASE("The unit check wants each count in words") {
    const PatchedGame patched("othello");
    PatchedGame::unit = {};
    CHECK_THAT(verdict_on(patched, "unit"), mentions("amount is missing"));
    PatchedGame::unit = {sizeof(ks_unit_extension), [](std::int64_t, const ks_sink* text) {
                             return ks_fail(text, KS_OK, "discs");
                         }};
    CHECK_THAT(verdict_on(patched, "unit"), mentions("wrote \"discs\" for two counts"));
    PatchedGame::unit = *find_extension<ks_unit_extension>(test::plugins().game("kalah").table(),
                                                           KS_EXTENSION_UNIT);
    CHECK(verdict_on(patched, "unit") == "passed");
}

TEST_CASE("The refusal check wants one short line, and a player gets a general one instead") {
    const PatchedGame patched("othello");
    const auto told = [&] { return illegal_tap_reason(patched.game().set_up({}, 0), {0}); };
    PatchedGame::refusal = {};
    CHECK_THAT(verdict_on(patched, "refusal"), mentions("incomplete refusal/1 table"));

    static std::string line;
    PatchedGame::refusal = {
        sizeof(ks_refusal_extension), [](auto*, auto*, std::uint32_t, const ks_sink* text) {
            return ks_fail(text, line == "fail" ? KS_FAILED : KS_OK, line.c_str());
        }};
    for (const std::string& bad :
         {std::string("Two\nlines"), std::string("\xFF"), std::string(241, 'x')}) {
        line = bad;
        CHECK_THAT(verdict_on(patched, "refusal"), mentions("at most 240 bytes"));
        CHECK(told() == "That is not a legal move");
    }
    line = "fail";
    CHECK_THAT(verdict_on(patched, "refusal"), mentions("failed to say why"));
    line = "No.";
    CHECK_THAT(verdict_on(patched, "refusal"), mentions("Leave out the last full stop"));
    line = "";
    CHECK(verdict_on(patched, "refusal") == "passed");
    CHECK(told() == "The rules allow no move there now");
}
