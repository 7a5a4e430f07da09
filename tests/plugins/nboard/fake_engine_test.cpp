#include "core/arena/contestant.hpp"
#include "core/base/files.hpp"
#include "engines.hpp"

#include <fstream>
#include <thread>

namespace kansosen::test {
namespace {

// A copy of the script in a folder of its own, whose name needs care.
class FakeEngine {
public:
    FakeEngine() {
        std::filesystem::create_directory(folder);
        std::filesystem::copy_file(KANSOSEN_TESTS_DIR "/plugins/nboard/fake-engine", program);
    }

    [[nodiscard]] Searcher searcher(const std::string& arguments, OptionValues options = {}) const {
        options.merge(OptionValues{{"command", program}, {"arguments", arguments}});
        return Searcher(plugins().strategy("nboard"), options);
    }

    [[nodiscard]] std::string noted(const std::string& name) const {
        return read_file(folder / name, 1U << 20U);
    }

    [[nodiscard]] std::size_t starts() const { return split_words(noted("started")).size(); }

    [[nodiscard]] bool is_thinking() const {
        return std::filesystem::exists(folder / "thinking") && !noted("thinking").empty();
    }

    [[nodiscard]] SearchCallbacks stop_once_thinking() const {
        return {.should_stop = [this] { return is_thinking(); }};
    }

    // Waits for the last process in that note to be in one of these states of /proc. X is gone.
    [[nodiscard]] bool reaches(const std::string& note, std::string_view states) const {
        const std::string ids = noted(note);
        const Path file = Path("/proc") / split_words(ids).back() / "stat";
        for (int attempt = 0; attempt < 2000; ++attempt) {
            std::string line;
            const char state =
                std::getline(std::ifstream(file), line) ? line[line.rfind(')') + 2] : 'X';
            if (states.find(state) != std::string_view::npos) {
                return true;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        return false;
    }

    TemporaryFolder root;
    Path folder = root / "Ann's engines";
    Path program = folder / "fake engine";
};

const Request at_depth_two{.depth = 2};
const Request all_values{.goal = KS_GOAL_VALUE_MOVES, .depth = 2};

TEST_CASE_METHOD(FakeEngine, "A command is split without a shell") {
    const std::string quote = GENERATE("", "\"");
    const std::string command = quote + program.string() + quote;
    Searcher engine =
        searcher(R"("" 'say "hi"' *)", {{"command", command + R"( $HOME;x a"b c" )"}});
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
    CHECK(noted("arguments") == "$HOME;x\nab c\n\nsay \"hi\"\n*\n");
}

TEST_CASE_METHOD(FakeEngine, "An engine runs in the folder that is chosen") {
    Searcher engine = searcher("", {{"folder", root.path()}});
    ask_engine(engine, at_depth_two);
    CHECK(std::filesystem::exists(root / "started"));
    CHECK_FALSE(std::filesystem::exists(folder / "started"));
}

TEST_CASE_METHOD(FakeEngine, "An engine that cannot start says why") {
    CHECK_THROWS_WITH(searcher("", {{"command", " "}}), mentions("No program is set"));
    CHECK_THROWS_WITH(searcher("", {{"command", root / "edax"}}), mentions("There is no program"));
    CHECK_THROWS_WITH(searcher("", {{"folder", root / "data"}}), mentions("There is no folder"));
    CHECK_THROWS_WITH(searcher("'open"), mentions("not closed"));
    std::filesystem::permissions(program, std::filesystem::perms::owner_read);
    Searcher engine = searcher("");
    // qemu turns vfork into fork, through which posix_spawn cannot pass the cause back.
    CHECK_THROWS_WITH(ask_engine(engine, at_depth_two),
                      mentions(is_under_qemu ? "status 127" : "Permission denied"));
}

TEST_CASE_METHOD(FakeEngine, "An external engine is offered once it has a program") {
    Workspace workspace(root.path(), [](const std::string& message) { FAIL(message); });
    const auto is_offered = [&] {
        return std::ranges::count(workspace.choices().opponents_for(othello_game()), "nboard",
                                  &Strategy::id);
    };
    CHECK(is_offered() == 0);
    workspace.choices().save_options(workspace.plugins().strategy("nboard"),
                                     {{"command", program}});
    CHECK(is_offered() == 1);
    CHECK(workspace.choices().analyst_for(othello_game()).id() != "nboard");
}

TEST_CASE_METHOD(FakeEngine, "An engine is started once, and told the depth and the game") {
    {
        Searcher engine = searcher("");
        ask_engine(engine, {.level = 5});
        ask_engine(engine, {.level = 5}, "f5 f4");
        ask_engine(engine, {.depth = 7}, "f5 f6");
        CHECK(starts() == 1);
    }
    CHECK(reaches("started", "X"));
    const std::string heard = noted("heard");
    CHECK(heard.starts_with("nboard 2\nset depth 6\nset game (;GM[Othello]"));
    CHECK_THAT(heard, mentions("go \nmove F5\nmove F4\nping 2\ngo \nset depth 7\n"));
    CHECK_THAT(heard, mentions("BO[8 ---------------------------O*------*O------------------------"
                               "--- *]B[F5]W[F6];)"));
}

TEST_CASE_METHOD(FakeEngine, "A faulty engine gives a clear message, and a retry starts afresh") {
    const auto [manner, timeout, message] = GENERATE(table<const char*, const char*, const char*>({
        {"dead", "60", "fake engine exited with status 1. It last said:\n  No licence"},
        {"exits", "60", "exited with status 3. It last said:\n  eval.dat is ??missing"},
        {"crashes", "60", "crashed or was killed (signal 9)"},
        {"mute", "1", "did not answer \"ping\" within 1 s"},
        {"stalls", "1", "did not answer \"go\" within 1 s. It last said:\n  status let me see"},
        {"says '=== a1'", "60", "answered \"=== a1\", which is not a legal move"},
        {"says '=== PA'", "60", "not a legal move"},
        {"says '=== d33'", "60", "not a legal move"},
        {"says ===", "60", "not a legal move"},
        {"floods", "1", "status still thinking"},
        {"rambles", "60", "wrote a line of more than 65536 bytes"},
        {"gtp", "60", "seems to speak GTP"},
    }));
    CAPTURE(manner);
    Searcher engine = searcher(manner, {{"timeout", timeout}});
    CHECK_THROWS_WITH(ask_engine(engine, at_depth_two), mentions(message));
    CHECK(reaches("started", "X"));
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
    CHECK(starts() == 2);
}

TEST_CASE_METHOD(FakeEngine, "An engine that exits between moves is replaced") {
    Searcher engine = searcher("leaves");
    ask_engine(engine, at_depth_two);
    REQUIRE(reaches("started", "Z"));
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
}

TEST_CASE_METHOD(FakeEngine, "An answer that comes after a take-back is dropped") {
    Searcher engine = searcher("late");
    ask_engine(engine, at_depth_two, "", stop_once_thinking());
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
}

TEST_CASE_METHOD(FakeEngine, "An engine that will not stop is paused, and then replaced") {
    Searcher engine = searcher("stalls");
    CHECK(ask_engine(engine, {.depth = 30}, "", stop_once_thinking()).values.empty());
    CHECK(reaches("thinking", "T"));
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
    CHECK(reaches("thinking", "X"));
}

TEST_CASE_METHOD(FakeEngine, "At its time limit an engine plays the best that it has") {
    const auto [manner, move] = GENERATE(table<const char*, const char*>({
        {"says 'search F5 3 0 2' 'search C4 1 0 3' 'search D3 0 0 3'", "c4"},
        {"shallow", "e6"},
    }));
    Searcher engine = searcher(manner);
    CHECK(moves_in(ask_engine(engine, {.time_ms = 50})) == move);
}

TEST_CASE_METHOD(FakeEngine, "An engine and its children die with a host that is killed") {
    const std::string script = R"(KANSOSEN_DATA_DIR=$1 "$0" analyse othello --ai "$2" &
        until [ -s "$1/thinking" ]; do sleep 0.01; done; kill -KILL $!)";
    run_process("/bin/sh", {"-c", script, KANSOSEN_CLI, folder,
                            "nboard:depth=30,command=" + program.string() + " forks"});
    CHECK(reaches("started", "XZ"));
    CHECK(reaches("thinking", "XZ"));
}

TEST_CASE_METHOD(FakeEngine, "A move's value is read in each dialect") {
    const auto [answer, unit, value] = GENERATE(table<const char*, ks_unit, double>({
        {"=== F5", KS_UNIT_NONE, 0},
        {"=== F5//1.2", KS_UNIT_NONE, 0},
        {"=== F5/nan/1", KS_UNIT_NONE, 0},
        {"=== F5/+1.50/0.2", KS_UNIT_POINTS, 1.5},
        {"=== f5 -1.00 0.0", KS_UNIT_POINTS, -1},
    }));
    Searcher engine = searcher(std::string("says 'Hello' '") + answer + "'");
    const Report report = ask_engine(engine, at_depth_two);
    REQUIRE(moves_in(report) == "f5");
    CHECK(report.values[0].unit == unit);
    CHECK(report.values[0].value == value);
    CHECK(report.values[0].proof == KS_PROOF_ESTIMATE);
}

TEST_CASE_METHOD(FakeEngine, "Hints are proved only at 100%, and their lines are legal") {
    Searcher engine =
        searcher("says 'status Thinking' 'search F5 9 0 1' 'search F5-D6-A1-C3 -2 0 100%' "
                 "'search A1 60 0 100%' 'search d3C3 +1.00 0 100%W' 'search C4 8 0 99%' "
                 "'book E6 -1,2 14 20 text' 'search E6 x 0 30' 'nodestats 1234 0.1' status");
    const Report report = ask_engine(engine, all_values);
    REQUIRE(moves_in(report) == "d3 c4 e6 f5");
    const auto summary = [&](std::size_t rank) {
        const MoveValue& value = report.values[rank];
        return std::tuple(value.value, value.proof, value.verdict, value.line.size());
    };
    CHECK(summary(0) == std::tuple(1, KS_PROOF_OUTCOME, KS_WIN, 2U));
    CHECK(summary(1) == std::tuple(8, KS_PROOF_ESTIMATE, KS_UNDECIDED, 1U));
    CHECK(summary(2) == std::tuple(0.5, KS_PROOF_ESTIMATE, KS_UNDECIDED, 1U));
    CHECK(summary(3) == std::tuple(-2, KS_PROOF_MARGIN, KS_LOSS, 2U));
    CHECK(report.nodes == 1234);
}

TEST_CASE_METHOD(FakeEngine, "A move that an engine leaves out is valued by its best reply") {
    // Only the lines that are legal in each position count. It shows no status.
    Searcher engine = searcher("says 'search F5 1 0 2' 'search C4 2 0 2' 'search D3 3 0 2' "
                               "'search F6 -5 0 2'");
    const Report report = ask_engine(engine, all_values);
    REQUIRE(moves_in(report) == "e6 d3 c4 f5");
    CHECK(report.values[0].value == 5);
    CHECK(report.values[0].line.size() == 2);
}

TEST_CASE_METHOD(FakeEngine, "Hints without a legal move are a fault") {
    Searcher engine = searcher("says 'status Thinking' 'search A1 1 0 2' status");
    CHECK_THROWS_WITH(ask_engine(engine, all_values), mentions("without a value for any legal"));
}

TEST_CASE_METHOD(FakeEngine, "A match counts the processor time of an engine and its children") {
    const Workspace workspace(root.path(), [](const std::string& message) { FAIL(message); });
    const Game game = othello_game();
    Contestant contestant(
        workspace, game,
        {.id = "nboard", .depth = 12, .options = {{"command", program}, {"arguments", "busy"}}});
    contestant.choose(LineOfPlay(game, game.parse(one_move_left)), 0);
    CHECK(contestant.cpu_seconds() >= 0.02);
}

TEST_CASE_METHOD(FakeEngine, "A GTP engine is sent only what it lacks") {
    Searcher engine = searcher("gtp D3", {{"protocol", "gtp"}});
    CHECK(moves_in(ask_engine(engine, at_depth_two, "f5 f4")) == "d3");
    CHECK(moves_in(ask_engine(engine, at_depth_two)) == "d3");
    CHECK_THROWS_WITH(ask_engine(engine, at_depth_two, "d3 c3"), mentions("not a legal move"));
    CHECK(noted("heard") == "boardsize 8\nclear_board \nplay black f5\nplay white f4\n"
                            "genmove black\nclear_board \ngenmove black\n"
                            "play white c3\ngenmove black\n");
}

TEST_CASE_METHOD(FakeEngine, "A faulty GTP engine gives a clear message") {
    const auto [manner, message] = GENERATE(table<const char*, const char*>({
        {"gtp-refuses", "refused \"play black f5\". It last said:"},
        {"gtp-stalls", "did not answer \"genmove white\" within 1 s"},
        {"gtp resign", "answered \"resign\", which is not a legal move"},
    }));
    Searcher engine = searcher(manner, {{"protocol", "gtp"}, {"timeout", "1"}});
    CHECK_THROWS_WITH(ask_engine(engine, at_depth_two, "f5"), mentions(message));
}

TEST_CASE_METHOD(FakeEngine, "What GTP cannot ask is refused") {
    Searcher engine = searcher("gtp D3", {{"protocol", "gtp"}});
    CHECK_THROWS_WITH(ask_engine(engine, all_values), mentions("gives no values"));
    CHECK_THROWS_WITH(ask_engine(engine, at_depth_two, "", {}, one_move_left),
                      mentions("standard start"));
}

} // namespace
} // namespace kansosen::test
