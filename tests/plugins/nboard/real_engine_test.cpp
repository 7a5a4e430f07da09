#include "core/conformance/strategy/strategy_checks.hpp"
#include "engines.hpp"

namespace kansosen::test {
namespace {

OptionValues our_own_engine(const TemporaryFolder& data) {
    return {{"command", "env 'KANSOSEN_DATA_DIR=" + data.path().string() + "'"},
            {"arguments", "'" KANSOSEN_CLI "' nboard --ai alphabeta"},
            {"timeout", "60"}};
}

TEST_CASE("The plugin conforms when it drives kansosen-cli nboard") {
    const TemporaryFolder data;
    for (const Check& check : strategy_checks(plugins().strategy("nboard"), {othello_game()},
                                              {.options = our_own_engine(data)})) {
        CAPTURE(check.name);
        CHECK_NOTHROW(check.run({}));
    }
}

TEST_CASE("Values come through both sides of the protocol unchanged") {
    const TemporaryFolder data;
    Searcher external(plugins().strategy("nboard"), our_own_engine(data));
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

TEST_CASE("GRhino plays a match over GTP") {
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

} // namespace
} // namespace kansosen::test
