#include "core/analysis/grading.hpp"
#include "core/conformance/strategy/strategy_checks.hpp"
#include "engines.hpp"
#include "support/faulty_plugins.hpp"

namespace kansosen::test {
namespace {

struct OurOwnEngine {
    TemporaryFolder folder;
    EnvironmentSetting data{"KANSOSEN_DATA_DIR", to_utf8(folder.path()).c_str()};
    OptionValues options{
        {"command", KANSOSEN_CLI}, {"arguments", "nboard --ai alphabeta"}, {"timeout", "60"}};
};

TEST_CASE_METHOD(OurOwnEngine, "The plugin conforms when it drives kansosen-cli nboard") {
    for (const Check& check :
         strategy_checks(plugins().strategy("nboard"), {othello_game()}, {.options = options})) {
        CAPTURE(check.name);
        CHECK_NOTHROW(check.run({}));
    }
}

TEST_CASE_METHOD(OurOwnEngine, "Values come through both sides of the protocol unchanged") {
    Searcher external(plugins().strategy("nboard"), options);
    Searcher direct(plugins().strategy("alphabeta"));
    const auto [start, moves] = GENERATE(table<std::string, std::string>({
        {"", "f5 d6 c3"},
        {"", "f5 f6 d3 g5 h5 h4 f7 c5 b5 h6 pass"},
        {"XXXXXXXXXOOOOOOXXOXXXXOXXOXOOXOXXOXOOXOXXOXXXXO-XOOOOOO--XXX---- O", ""},
        {pass_then_end, ""},
    }));
    CAPTURE(start, moves);
    const Request request{.goal = KS_GOAL_VALUE_MOVES, .depth = start.empty() ? 3U : 20U};
    const Report got = ask_engine(external, request, moves, {}, start);
    const Report wanted = ask_engine(direct, request, moves, {}, start);
    REQUIRE(got.values.size() == wanted.values.size());
    for (const MoveValue& value : wanted.values) {
        const auto same = std::ranges::find(got.values, value.move, &MoveValue::move);
        REQUIRE(same != got.values.end());
        CHECK(same->value == Approx(value.value).margin(0.006));
        CHECK(same->proof == value.proof);
        CHECK(same->verdict == value.verdict);
    }
}

TEST_CASE_METHOD(OurOwnEngine, "A review has every move valued at one depth") {
    const Strategy analyst = plugins().strategy("nboard");
    Searcher external(analyst, options);
    const Report report = ask_engine(
        external, {.goal = KS_GOAL_VALUE_MOVES, .depth = analyst.review_work().depth}, "f5 d6");
    CHECK(report.values.size() == 5);
    for (const MoveValue& value : report.values) {
        CHECK(value.depth == 8);
    }
}

#ifndef _WIN32 // Debian's program cannot be started there.
TEST_CASE("GRhino plays a match over GTP", "[grhino]") {
    const std::string rhino = "/usr/games/gtp-rhino";
    if (!std::filesystem::exists(rhino)) {
        WARN("Skipped: " + rhino + " is missing. It is in Debian's package grhino");
        return;
    }
    const TemporaryFolder data;
    const ProcessResult result =
        run_cli(data, {"match", "othello", "nboard:protocol=gtp,command=" + rhino + " -b 0 -m 2",
                       "random", "--games", "6", "--seed", "1", "--json"});
    CAPTURE(result.errors);
    REQUIRE(result.status == 0);
    CHECK_THAT(result.output, mentions("\"games\":6"));

    // White moves twice, because Black must pass.
    Searcher engine(plugins().strategy("nboard"),
                    {{"command", rhino + " -b 0 -m 2"}, {"protocol", "gtp"}});
    const std::string moves = "f5 f6 d3 g5 h5 h4 f7 c5 b5 h6 pass";
    CHECK(ask_engine(engine, {.level = 1}, moves).values.size() == 1);
    CHECK(ask_engine(engine, {.level = 1}, moves + " f4").values.size() == 1);
}
#endif

} // namespace
} // namespace kansosen::test
