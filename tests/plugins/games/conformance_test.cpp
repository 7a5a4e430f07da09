#include "core/conformance/game/game_checks.hpp"

#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <atomic>
#include <thread>

using namespace kansosen;

namespace {

// The table that a broken game is made from. Static, because the patches are plain functions.
const ks_game* real = nullptr;

// A copy of a bundled game for a test to patch.
struct BrokenGame {
    explicit BrokenGame(std::string_view id = "weighted-tictactoe")
        : table(test::plugins().game(id).table()) {
        real = &test::plugins().game(id).table();
    }

    // What the check says, or "passed".
    [[nodiscard]] std::string verdict(const std::string& name,
                                      const CheckContext& context = {}) const {
        const std::vector<Check> checks =
            game_checks(Game(test::plugins().game(real->id).library(), table));
        const auto check = std::ranges::find(checks, name, &Check::name);
        REQUIRE(check != checks.end());
        try {
            check->run(context);
        } catch (const Error& failure) {
            return failure.what();
        }
        return "passed";
    }

    ks_game table;
};

ks_status say(const ks_sink* sink, const std::string& text) {
    ks_write(sink, text.c_str());
    return KS_OK;
}

std::string text_of(const ks_position* position) {
    return Position::copy_of(*real, position).text();
}

// Draws the real view with `Change` applied to each cell.
template <auto Change>
ks_status view_with(const ks_position* position, Seat viewer, const ks_canvas* canvas) {
    static const ks_canvas* host = nullptr;
    host = canvas;
    ks_canvas filter = *canvas;
    filter.add_cell = [](void* context, const ks_cell* cell) {
        ks_cell changed = *cell;
        Change(changed);
        host->add_cell(context, &changed);
    };
    return real->view(position, viewer, &filter);
}

// Answers every request for an extension with one table.
template <class Table> void offer(ks_game& game, const Table& extension) {
    static Table offered;
    offered = extension;
    game.extension = [](const ks_game*, const char*) -> const void* { return &offered; };
}

} // namespace

TEST_CASE("Every bundled game conforms") {
    REQUIRE(test::plugins().games().size() >= 5);
    for (const Game& game : test::plugins().games()) {
        for (const Check& check : game_checks(game)) {
            INFO(game.id() << ": " << check.name);
            CHECK_NOTHROW(check.run({}));
        }
    }
}

// Hidden, because the case above covers it. It is run by name.
TEST_CASE("Every bundled game can be used by several threads", "[.][threaded]") {
    for (const Game& game : test::plugins().games()) {
        const std::vector<Check> checks = game_checks(game);
        CHECK_NOTHROW(std::ranges::find(checks, "threads", &Check::name)->run({}));
    }
}

TEST_CASE("A fault comes with a move list that leads to it") {
    BrokenGame game;
    game.table.progress = [](const ks_position* position) {
        return text_of(position).ends_with('X') ? 2.0 : 0.5;
    };
    std::string last_step;
    const std::string message = game.verdict(
        "termination", {.on_step = [&](const std::string& step) { last_step = step; }});
    REQUIRE_THAT(message, mentions("progress outside 0 to 1"));
    CHECK(message.ends_with(last_step));

    const std::size_t start = message.find("list `") + 6;
    const std::size_t middle = message.find(';', start);
    const Position begin = Position::parse(*real, message.substr(start, middle - start));
    const std::string moves = message.substr(middle + 1, message.find('`', middle) - middle - 1);
    CHECK(test::play_moves(begin, moves).text().ends_with('X'));
    const auto seed = std::stoull(message.substr(message.find("--seed ") + 7));
    CHECK(test::plugins().game(real->id).set_up({}, seed).text() == begin.text());
}

TEST_CASE("The set-up check finds faults") {
    BrokenGame game;
    SECTION("ignoring the seed") {
        game.table.set_up = [](auto* self, auto* settings, std::uint64_t, auto* text, auto* error) {
            static std::uint64_t calls = 0;
            return real->set_up(self, settings, ++calls, text, error);
        };
        CHECK_THAT(game.verdict("set-up"), mentions("With the same options and seed"));
    }
    SECTION("the wrong seat first") {
        game.table.set_up = [](auto*, auto*, std::uint64_t, auto* text, auto*) {
            return say(text, "1 2 3 4 5 6 7 8 9 X--------");
        };
        CHECK_THAT(game.verdict("set-up"), mentions("Seat 0 is not to move"));
    }
    SECTION("a fault with one choice only") {
        game.table.check_start = [](auto*, auto* settings, auto*, auto* error) -> ks_status {
            const std::string kind = ks_setting_value(settings, "puzzle", "");
            return kind == "hard" ? ks_fail(error, KS_INVALID, "Too hard") : KS_OK;
        };
        CHECK_THAT(game.verdict("set-up"),
                   mentions("Too hard") && mentions("--option puzzle=hard"));
    }
}

TEST_CASE("The legal-moves check finds faults") {
    BrokenGame game;
    SECTION("ignoring the capacity") {
        game.table.legal_moves = [](auto* position, Move* moves, std::int32_t) {
            return real->legal_moves(position, moves, 9);
        };
        CHECK_THAT(game.verdict("legal-moves"), mentions("wrote past a capacity of 4"));
    }
    SECTION("counting only what fits") {
        game.table.legal_moves = [](auto* position, Move* moves, std::int32_t capacity) {
            return std::min(capacity, real->legal_moves(position, moves, capacity));
        };
        CHECK_THAT(game.verdict("legal-moves"), mentions("its full count of 9"));
    }
    SECTION("a move twice") {
        game.table.legal_moves = [](auto*, Move* moves, std::int32_t capacity) {
            std::fill_n(moves, std::min(capacity, 2), 4);
            return 2;
        };
        CHECK_THAT(game.verdict("legal-moves"), mentions("lists a move twice"));
    }
    SECTION("stuck before the end") {
        game.table.to_move = [](auto* position) { return std::max(0, real->to_move(position)); };
        CHECK_THAT(game.verdict("legal-moves"), mentions("there is no legal move"));
    }
    SECTION("moves after the end") {
        game.table.to_move = [](auto*) { return nobody; };
        CHECK_THAT(game.verdict("legal-moves"), mentions("over, but there are legal moves"));
    }
}

TEST_CASE("The copies check finds faults") {
    BrokenGame game;
    SECTION("a clone that is the original") {
        game.table.clone = [](auto* position) { return const_cast<ks_position*>(position); };
        CHECK_THAT(game.verdict("copies"), mentions("did not return a new position"));
    }
    SECTION("playing only in place") {
        game.table.play = [](auto*, Move move, auto* to) { return real->play(to, move, to); };
        CHECK_THAT(game.verdict("copies"), mentions("but into another position it gives"));
    }
}

TEST_CASE("The termination check finds an endless game") {
    BrokenGame game;
    game.table.play = [](auto*, Move, auto*) -> ks_status { return KS_OK; };
    CHECK_THAT(game.verdict("termination"), mentions("not over after 4096 moves"));
}

TEST_CASE("The outcome check finds a line that is not marked outright") {
    BrokenGame game;
    game.table.outcome = [](auto* position, ks_outcome* outcome) {
        const ks_status status = real->outcome(position, outcome);
        outcome->outright = 0;
        return status;
    };
    CHECK_THAT(game.verdict("outcome"), mentions("without setting outright"));
}

TEST_CASE("The text checks find faults") {
    BrokenGame game;
    SECTION("a position text that leaves out the marks") {
        game.table.position_text = [](auto* position, auto* sink) {
            const std::string text = text_of(position);
            return say(sink, text.find('X') < text.size() ? text.substr(0, text.rfind(' ')) : text);
        };
        CHECK_THAT(game.verdict("position-text"), mentions("but parsing its text gives"));
    }
    SECTION("a position text with a semicolon") {
        game.table.position_text = [](auto* position, auto* sink) {
            return say(sink, text_of(position) + ";");
        };
        CHECK_THAT(game.verdict("position-text"), mentions("without ';'"));
    }
    SECTION("move texts with spaces") {
        game.table.move_text = real->move_name;
        CHECK_THAT(game.verdict("move-text"), mentions("for move 0 it is \"top left\""));
    }
    SECTION("move texts that differ only by case") {
        game.table.move_text = [](auto*, Move move, auto* sink) {
            return say(sink, move == 0 ? "a" : "A");
        };
        CHECK_THAT(game.verdict("move-text"), mentions("Two legal moves are written \"A\""));
    }
    SECTION("translated move texts") {
        game.table.move_text = [](auto*, Move move, auto* sink) {
            return say(sink, sink->language + std::to_string(move));
        };
        CHECK_THAT(game.verdict("move-text"), mentions("must not depend on the language"));
    }
    SECTION("a refusal without a cause") {
        game.table.parse = [](auto* self, auto* text, auto** position, auto*) {
            return real->parse(self, text, position, detail::TextBuffer().sink());
        };
        CHECK_THAT(game.verdict("malformed-text"), mentions("without giving the cause"));
    }
    SECTION("accepting what cannot be written back") {
        game.table.position_text = [](auto* position, auto* sink) {
            const std::string text = text_of(position);
            return say(sink, std::abs(std::stoll(text)) > 1000 ? "too large" : text);
        };
        CHECK_THAT(game.verdict("malformed-text"),
                   mentions("refuses the game's own text") && mentions("give parse these"));
    }
}

TEST_CASE("The taps check finds faults") {
    BrokenGame game;
    SECTION("a target that is not on the board") {
        game.table.move_taps = [](auto*, Move move, Target* taps) {
            taps[0] = move + 1;
            return 1;
        };
        CHECK_THAT(game.verdict("taps"), mentions("c3 needs a tap on target 9"));
    }
    SECTION("one move's taps begin another's") {
        game.table.move_taps = [](auto*, Move move, Target* taps) {
            taps[0] = move % 8;
            taps[1] = move;
            return move == 8 ? 2 : 1;
        };
        CHECK_THAT(game.verdict("taps"), mentions("The taps of c3 begin with those of a1"));
    }
    SECTION("a pass with taps") {
        game.table.is_pass = [](auto*, Move move) { return move == 0 ? 1 : 0; };
        CHECK(game.verdict("taps") == "passed");
        game.table.move_taps = [](auto*, Move move, Target* taps) {
            taps[0] = move;
            return 1;
        };
        CHECK_THAT(game.verdict("taps"), mentions("a1 is a pass"));
    }
}

TEST_CASE("The view check finds faults") {
    BrokenGame game;
    const auto verdict = [&](decltype(ks_game::view) view) {
        game.table.view = view;
        return game.verdict("view");
    };
    CHECK_THAT(verdict(view_with<[](ks_cell& cell) { cell.bounds.x += 1; }>),
               mentions("cell 2 reaches outside the board"));
    CHECK_THAT(verdict(view_with<[](ks_cell& cell) { cell.name = nullptr; }>),
               mentions("no name for screen readers"));
    CHECK_THAT(verdict(view_with<[](ks_cell& cell) { cell.color = 50; }>),
               mentions("colour role 50"));
    CHECK_THAT(verdict(view_with<[](ks_cell& cell) { cell.bounds.y = 0; }>),
               mentions("target 0 is hidden"));
    CHECK_THAT(verdict(view_with<[](ks_cell& cell) {
                   cell.bounds.width /= cell.piece != nullptr ? 2.0F : 1.0F;
               }>),
               mentions("another place or shape"));
}

TEST_CASE("The hash check finds faults") {
    BrokenGame game;
    const auto verdict = [&](decltype(ks_hash_extension::hash) hash) {
        offer(game.table, ks_hash_extension{sizeof(ks_hash_extension), hash});
        return game.verdict("hash");
    };
    CHECK_THAT(verdict(nullptr), mentions("has no function"));
    CHECK_THAT(verdict([](auto* position) { return mix(text_of(position).size()); }),
               mentions("has the same hash as"));
    CHECK_THAT(verdict([](auto* position) { return mix(reinterpret_cast<std::size_t>(position)); }),
               mentions("changes when the position is parsed"));
    CHECK_THAT(verdict([](auto* position) {
                   return mix(std::hash<std::string>()(text_of(position))) >> 1U;
               }),
               mentions("bit 63 is set for 0 of"));
}

TEST_CASE("The evaluate check finds faults") {
    BrokenGame game;
    const auto verdict = [&](std::int32_t scale, std::int32_t (*evaluate)(const ks_position*)) {
        offer(game.table, ks_evaluate_extension{sizeof(ks_evaluate_extension), scale, 0, evaluate});
        return game.verdict("evaluate");
    };
    CHECK(verdict(1, [](auto*) { return 0; }) == "passed");
    CHECK_THAT(verdict(0, [](auto*) { return 0; }), mentions("has scale 0"));
    CHECK_THAT(verdict(1, [](auto*) { return KS_MAX_EVALUATION + 1; }), mentions("is beyond"));
    CHECK_THAT(verdict(1,
                       [](auto*) {
                           static int calls = 0;
                           return ++calls;
                       }),
               mentions("for the position parsed from its text"));
}

TEST_CASE("The threads check finds state that is shared between calls") {
    BrokenGame game("othello");
    game.table.progress = [](auto* position) {
        static std::atomic<double> scratch;
        scratch = real->progress(position);
        std::this_thread::sleep_for(std::chrono::milliseconds(1)); // The least on Windows.
        return scratch.load();
    };
    CHECK_THAT(game.verdict("threads"), mentions("Keep no mutable state outside positions"));
}
