#include "cli.hpp"

#include "core/loading/library_loader.hpp"

#include "support/faulty_plugins.hpp"

namespace kansosen::test {
namespace {

// The first check that fails, which must also give the status 1.
Json first_failure(const Cli& cli, const std::string& library, const Arguments& more = {}) {
    Arguments arguments{"validate", to_utf8(faulty_library(library)), "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const ProcessResult result = cli.run(arguments);
    CAPTURE(result.output, result.errors);
    CHECK(result.status == 1);
    const std::vector<Json> checks = json_lines(result.output);
    const auto failed = std::ranges::find(
        checks, false, [](const Json& check) { return check.at("passed").get<bool>(); });
    REQUIRE(failed != checks.end());
    return *failed;
}

} // namespace

TEST_CASE_METHOD(Cli, "validate passes a sound library, installed or not") {
    const std::vector<Json> checks = json({"validate", to_utf8(faulty_library("sound_game"))});
    REQUIRE(checks.size() > 10);
    CHECK(checks[0].at("check") == "load");
    CHECK(checks[2] == Json{{"check", "game/sound-game/legal-moves"},
                            {"passed", true},
                            {"message", ""},
                            {"outcome", "passed"}});

    const Path installed = drop_library("sound_game", path(""));
    CHECK(json({"validate", to_utf8(installed), "--check", "taps", "--in-process"}).size() == 2);
    const ProcessResult rival =
        run({"validate", to_utf8(faulty_library("newer_game")), "--check", "view"});
    CHECK(rival.status == 0);
    CHECK_THAT(rival.output, mentions("2 passed, 0 skipped, 0 failed"));
    CHECK_THAT(rival.errors, mentions("has the id \"sound-game\" too"));
}

TEST_CASE_METHOD(Cli, "validate tries AIs on the installed games, and stores on a scratch folder") {
    const ProcessResult noisy = run({"validate", to_utf8(faulty_library("noisy_ai")), "--check",
                                     "answers-at-every-level", "--json"});
    CHECK(noisy.status == 0);
    CHECK(json_lines(noisy.output).size() == 2);
    CHECK(
        json({"validate", to_utf8(plugins().store("sqlite").library().path()), "--check", "append"})
            .size() == 2);
    CHECK_FALSE(std::filesystem::exists(path("results.sqlite")));
}

TEST_CASE_METHOD(Cli, "validate tells a crash from a hang from a failure, and how to get there") {
    const auto [library, check, outcome, cause, route] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"truncated", "load", "failed", "cut short", ""},
            {"absent", "load", "failed", "cannot be read", ""},
            {"newer_abi", "load", "failed", "newer Kansosen", ""},
            {"crash_on_load", "load", "crashed", "SIGSEGV", "--check load --seed 7 --in-process"},
            {"crashing_game", "copies", "crashed", "SIGSEGV", "9 0 ; "},
            {"absurd_board_game", "view", "failed", "a size", "kansosen-cli new absurd-board-game"},
            {"aborting_ai", "plays-legal-moves", "crashed", "It printed: ", "--position="},
            {"illegal_ai", "plays-legal-moves", "failed", "illegal move", "--position="},
            {"crashing_store", "append", "crashed", "SIGSEGV", "with seed 7, step 1"},
        }));
    const Json failure = first_failure(*this, library, {"--check", check, "--seed", "7"});
    CHECK_THAT(failure.at("check").get<std::string>(), mentions(check));
    CHECK(failure.at("outcome") == outcome);
    CHECK_THAT(failure.at("message").get<std::string>(), mentions(cause) && mentions(route));
}

TEST_CASE_METHOD(Cli, "validate waits for one hang, not for one in every check") {
    const Json failure = first_failure(
        *this, "hanging_game", {"--time-limit", "1", "--check", "copies", "--check", "view"});
    CHECK(failure.at("outcome") == "hung");
    CHECK_THAT(failure.at("message").get<std::string>(),
               mentions("9 0 ; ") && mentions("remaining checks were not run"));
}

TEST_CASE_METHOD(Cli, "validate refuses a check or an option that the library lacks") {
    CHECK_THAT(bad_input({"validate", to_utf8(faulty_library("sound_game")), "--check", "veiw"}),
               mentions("game/sound-game/view"));
    CHECK_THAT(bad_input({"validate", to_utf8(faulty_library("sound_ai")), "--option", "mraker=x"}),
               mentions("\"mraker\""));
}

TEST_CASE_METHOD(Cli, "A plugin that takes a command down is named, with status 1") {
    const auto [name, cause] = GENERATE(table<std::string, std::string>({
        {"crashing", "SIGSEGV"},
        {"aborting", "SIGABRT"},
        {"overflowing", "SIGSEGV"},
        {"null_calling", "SIGSEGV"},
        {"exiting", "calling exit"},
    }));
#ifdef _WIN32
    if (name == "overflowing") {
        return; // Wine keeps no stack in reserve for the handler.
    }
#endif
    std::string id = name + "-ai";
    std::ranges::replace(id, '_', '-');
    drop_library(name + "_ai", path(""));
    CHECK_THAT(bad_input({"match", "othello", id, "random", "--json"}),
               mentions(id) && mentions(cause));
    CHECK_FALSE(std::filesystem::exists(path("crash.txt")));
}

TEST_CASE_METHOD(Cli, "A game that crashes under an AI in this process is the one named") {
    drop_library("crashing_game", path(""));
    CHECK_THAT(bad_input({"analyse", "crashing-game", "--ai", "alphabeta"}),
               mentions("game crashing-game") && !mentions("alphabeta"));
}

TEST_CASE_METHOD(Cli, "play outlives its AI's crash, and goes on with another") {
    drop_library("crashing_ai", path(""));
    const ProcessResult crash = run({"play", "othello", "--ai", "crashing-ai"}, "f5\n");
    CHECK(crash.status == 1);
    CHECK_THAT(crash.errors, mentions("The AI \"crashing-ai\" crashed (SIGSEGV"));
    CHECK_THAT(text({"play", "othello", "--resume", "--ai", "random"}),
               mentions("Black (X) 3   White (O) 3"));
}

TEST_CASE_METHOD(Cli, "Asking for a plugin whose library was refused says why") {
    drop_library("crash_on_load", path(""));
    CHECK_THAT(bad_input({"match", "othello", "crash-on-load", "random"}),
               mentions("libcrash_on_load" + library_extension() + " was refused: It crashed"));
}

} // namespace kansosen::test
