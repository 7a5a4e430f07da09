#include "ai_fixtures.hpp"
#include "core/conformance/strategy/strategy_checks.hpp"
#include "support/catch.hpp"

#include <kansosen/sdk/plugin.hpp>

#include <thread>

namespace kansosen::test {
namespace {

std::string current_flaw;

// Alpha-beta, with the flaw that `current_flaw` names.
class Flawed {
public:
    static StrategyInfo info() {
        return {.id = "flawed",
                .name = "Flawed",
                .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES,
                .levels = {{"One"}, {"Two"}, {"Three"}}};
    }

    void search(const Position& position, Request request, SearchHost& host) {
        misbehave(position, request, host);
        Report report = m_searcher.search(game_of(position), position, request,
                                          {.should_stop = [&] { return host.should_stop(); }});
        for (MoveValue& value : report.values) {
            spoil(position, value);
        }
        if (report.values.size() > 1 && current_flaw == "omits a move") {
            report.values.pop_back();
        }
        if (current_flaw == "sorts backwards") {
            std::ranges::reverse(report.values);
        }
        if (!report.values.empty() && !(current_flaw == "mute at a level" && request.level == 2)) {
            host.report(report);
        }
    }

private:
    void misbehave(const Position& position, Request& request, const SearchHost& host) {
        static std::uint64_t searches = 0;
        if (current_flaw == "ignores the given moves") {
            request.moves.clear();
        } else if (current_flaw == "ignores the seed") {
            request.seed = ++searches;
        } else if (current_flaw == "ignores stop") {
            std::this_thread::sleep_for(std::chrono::milliseconds(request.time_ms));
        } else if (current_flaw == "never finishes") {
            while (!host.should_stop()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        } else if (current_flaw == "does not solve" && request.exact) {
            request = {.goal = request.goal, .depth = 1};
        } else if (current_flaw == "knows one game" && m_game != nullptr &&
                   m_game != &position.game()) {
            throw Error("The table is another game's");
        }
        m_game = &position.game();
    }

    static void spoil(const Position& position, MoveValue& value) {
        if (current_flaw == "cannot pass" && position.is_pass(value.move)) {
            value = {.move = -7};
        } else if (current_flaw == "always claims a win") {
            value.proof = KS_PROOF_OUTCOME;
            value.verdict = KS_WIN;
        } else if (current_flaw == "inflates margins") {
            value.value += 2;
        } else if (current_flaw == "invents scores") {
            value.final_scores = Scores{-1, -1};
        }
    }

    Searcher m_searcher{plugins().strategy("alphabeta")};
    const ks_game* m_game = nullptr;
};

Strategy flawed_strategy() {
    static const ks_strategy* const table = strategy<Flawed>();
    static const ks_library library{.size = sizeof(ks_library),
                                    .abi_version = KS_ABI_VERSION,
                                    .name = "Flawed",
                                    .version = "1",
                                    .strategies = &table,
                                    .strategy_count = 1};
    return {Library::adopt(&library), *table};
}

// Empty if the check passes.
std::string failure_of(const std::string& flaw, const std::string& name,
                       const StrategyCheckSetup& setup = {}) {
    current_flaw = flaw;
    const std::vector<Check> checks =
        strategy_checks(flawed_strategy(),
                        {plugins().game("othello"), plugins().game("weighted-tictactoe")}, setup);
    const auto check = std::ranges::find(checks, name, &Check::name);
    REQUIRE(check != checks.end());
    try {
        check->run({});
    } catch (const Error& failure) {
        CHECK_THAT(failure.what(), mentions("To reproduce: kansosen-cli analyse"));
        return failure.what();
    }
    return {};
}

TEST_CASE("Every bundled AI conforms") {
    std::vector<Game> games = plugins().games();
    games.push_back(heap_game());
    REQUIRE(plugins().strategies().size() >= 4);
    for (const Strategy& strategy : plugins().strategies()) {
        if (strategy.is_external()) {
            continue; // It needs an engine, which nboard_tests gives it.
        }
        for (const Check& check : strategy_checks(strategy, games)) {
            CAPTURE(strategy.id(), check.name);
            CHECK_NOTHROW(check.run({}));
        }
    }
}

TEST_CASE("Each check catches an AI with the flaw that it looks for") {
    const auto [flaw, check, message] = GENERATE(table<const char*, const char*, const char*>({
        {"cannot pass", "plays legal moves", "chose an illegal move"},
        {"mute at a level", "answers at every level", "level=2"},
        {"ignores the given moves", "keeps to the given moves", "asked only about"},
        {"ignores the seed", "repeats with the same seed", "with the same seed"},
        {"omits a move", "values every move in order", "gave no value for"},
        {"sorts backwards", "values every move in order", "which it values higher"},
        {"always claims a win", "proves only what is true", "is a win, but with best play"},
        {"inflates margins", "proves only what is true", "proved a margin of"},
        {"invents scores", "proves only what is true", "gave final scores"},
        {"does not solve", "proves only what is true", "only estimated"},
        {"knows one game", "can be reused", "another game's"},
    }));
    CAPTURE(flaw);
    CHECK_THAT(failure_of(flaw, check), mentions(message));
    CHECK(failure_of("none", check).empty());
}

TEST_CASE("The checks catch an AI that does not stop, or does not finish") {
    const StrategyCheckSetup impatient{.patience = std::chrono::milliseconds(30)};
    CHECK_THAT(failure_of("ignores stop", "stops when asked", impatient),
               mentions("after it was asked to stop"));
    CHECK_THAT(failure_of("never finishes", "plays legal moves", impatient),
               mentions("was still thinking"));
    CHECK(failure_of("none", "stops when asked").empty());
}

TEST_CASE("An AI without a game to play fails every check") {
    for (const Check& check : strategy_checks(plugins().strategy("corner-rule"), {heap_game()})) {
        CHECK_THROWS_WITH(check.run({}), mentions("plays none of the installed games"));
    }
}

TEST_CASE("A check says what it is about to ask, in case the AI then crashes") {
    std::string step;
    strategy_checks(plugins().strategy("random"), {heap_game()})
        .front()
        .run({.on_step = [&](const std::string& text) { step = text; }});
    CHECK_THAT(step, mentions("kansosen-cli analyse heap --position='"));
    CHECK_THAT(step, mentions("--ai 'random:threads=1,level=1' --best (with seed "));
}

} // namespace
} // namespace kansosen::test
