// What only the worker survives. search_service_test.cpp has what both runners do.
#include "framework/core/search/search_rig.hpp"
#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

#include "core/base/logging.hpp"
#include "core/loading/library_loader.hpp"
#include "core/play/live_match.hpp"

namespace kansosen::test {
namespace {

struct WorkerFixture {
    explicit WorkerFixture(SearchPatience patience = {ample_time, ample_time, ample_time})
        : rig(&make_worker_runner, patience) {}

    Path install(const std::string& name) {
        Path path = drop_library(name, folder.path());
        sitting.workspace.libraries().rescan();
        return path;
    }

    // It goes wrong only once.
    [[nodiscard]] std::string once(const std::string& id) const {
        return id + ":marker=" + to_utf8(marker);
    }

    LiveMatch& start(const std::string& ai, const char* game_id = "othello") {
        const Game game = sitting.workspace.plugins().game(game_id);
        LineOfPlay line(game, game.set_up({}, 0));
        live.emplace(Match(std::move(line), {}, white_is(ai)), sitting.workspace, rig.service,
                     [](MatchEvent) {});
        return live.value();
    }

    // Plays for the person if need be, and then for the AI. Gives its error.
    std::string exchange() {
        LiveMatch& match = live.value();
        match.play(match.match().position().legal_moves().front());
        rig.events.run_until([&] { return !match.is_thinking(); });
        std::string error = match.ai_error();
        CHECK(match.play_pending() == error.empty());
        return error;
    }

    TemporaryFolder folder;
    Path marker = folder / "marker";
    Sitting sitting{folder.path()};
    SearchRig rig;
    std::optional<LiveMatch> live;
};

} // namespace

TEST_CASE("An AI that goes wrong is named with the cause, and the game goes on") {
    const auto [name, cause] = GENERATE(table<std::string, std::string>({
        {"crashing", "crashed (SIGSEGV"},
        {"aborting", "crashed (SIGABRT"},
        {"overflowing", "crashed (SIGSEGV"},
        {"exiting", "ended its process with status 3"},
        {"throwing", "threw an exception: Out of ideas"},
        {"illegal", "chose an illegal move"},
    }));
#ifdef _WIN32
    if (name == "overflowing") {
        return; // Wine keeps no stack in reserve for the handler.
    }
#endif
    WorkerFixture game;
    game.install(name + "_ai");
    LiveMatch& live = game.start(game.once(name + "-ai"));
    CHECK_THAT(game.exchange(), mentions("The AI \"" + name + "-ai\" " + cause));
    CHECK(game.sitting.unfinished() == std::vector{live.match().record()});

    live.retry();
    CHECK(game.exchange().empty());
    std::filesystem::remove(game.marker);
    CHECK_THAT(game.exchange(), mentions(cause));
    live.change_ai(1, AiSpec::parse("random"));
    CHECK(game.exchange().empty());
    CHECK(live.match().line().length() == 4);
}

TEST_CASE("An AI that hangs or ignores a stop is killed, and another plays on") {
    using namespace std::chrono_literals;
    const std::string name = GENERATE("hanging", "deaf");
    WorkerFixture game({1ms, 1ms, 1ms});
    game.install(name + "_ai");
    LiveMatch& live = game.start(name + "-ai:time-ms=100");
    CHECK(game.exchange() == "The AI \"" + name + "-ai\" did not stop when asked to");
    live.change_ai(1, AiSpec::parse("alphabeta:depth=1"));
    CHECK(game.exchange().empty());
}

TEST_CASE("A game that crashes under an AI is the one named") {
    WorkerFixture game;
    game.install("crashing_game");
    LiveMatch& live = game.start("alphabeta:depth=9", "crashing-game");
    CHECK_THAT(game.exchange(), mentions("The game plugin \"crashing-game\" crashed (SIGSEGV"));
    live.change_ai(1, AiSpec::parse("random"));
    CHECK(game.exchange().empty());
}

TEST_CASE("The host refuses a move that a damaged worker has let through") {
    WorkerFixture game;
    game.install("forging_ai");
    game.install("sound_game");
    LiveMatch& live = game.start(game.once("forging-ai"), "sound-game");
    CHECK(game.exchange().empty());
    CHECK(game.exchange() == "The AI \"forging-ai\" chose an illegal move (number 9999)");
    live.retry();
    CHECK(game.exchange().empty());
}

TEST_CASE_METHOD(WorkerFixture, "What an AI prints or logs reaches the log, and disturbs nothing") {
    start_logging(folder.path(), "test");
    install("noisy_ai");
    start("noisy-ai");
    CHECK(exchange().empty());
    CHECK(exchange().empty());
    CHECK_THAT(
        content_of(folder / "logs/test.log"),
        mentions("on standard output") &&
            mentions("[warning] libnoisy_ai" + library_extension() + ": A line for the log"));
}

TEST_CASE_METHOD(WorkerFixture, "One worker serves search after search") {
    install("sound_ai");
    start(once("sound-ai"));
    CHECK(exchange().empty());
    const std::string processes = content_of(marker);
    std::filesystem::remove(marker);
    CHECK(exchange().empty());
    CHECK(content_of(marker) == processes);
}

#ifndef __APPLE__ // There a replaced file is out of reach.
TEST_CASE_METHOD(WorkerFixture, "The worker runs the host's edition of a replaced library") {
    const Path path = install("sound_game");
    start("random", "sound-game");
    write_file_atomically(path, content_of(faulty_library("newer_game")));
    CHECK(exchange().empty());
}
#endif

} // namespace kansosen::test
