#include "framework/core/fatal_run.hpp"
#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

#include "core/loading/resident_file.hpp"
#include "core/search/search_runner.hpp"

#include <thread>

namespace kansosen::test {
namespace {

bool comes_true(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return condition();
}

// An orphan stays a zombie where nothing reaps it, as in some containers.
bool is_running(std::string_view process) {
    try {
        return content_of(Path("/proc") / process / "stat").find(") Z") == std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

TEST_CASE("After a game crashes in play, the next start names it and has the moves so far") {
    const TemporaryFolder folder;
    const Path path = drop_library("crashing_game", folder.path());
    CHECK(fatal_signal_of(folder.path(), [](Sitting& sitting) {
              const Game game = sitting.workspace.plugins().game("crashing-game");
              Match match(LineOfPlay(game, game.set_up({}, 0)), {}, white_is("random"));
              sitting.play(match, "two two two");
          }) == SIGSEGV);

    CHECK(Sitting(folder.path()).workspace.libraries().crash_notice()); // It waits for an answer.
    Sitting next(folder.path());
    PluginManager& libraries = next.workspace.libraries();
    const CrashNotice notice = libraries.crash_notice().value();
    CHECK(notice.path == path);
    CHECK_THAT(notice.message, mentions("\"crashing-game\" crashed (SIGSEGV"));
    CHECK(residency_of(path) == Residency::not_loaded);
    CHECK(next.workspace.plugins().find_game("othello"));

    const bool disables = GENERATE(false, true);
    libraries.answer_crash_notice(disables);
    Sitting later(folder.path());
    CHECK_FALSE(later.workspace.libraries().crash_notice());
    if (disables) {
        CHECK_FALSE(later.workspace.plugins().find_game("crashing-game"));
        later.workspace.libraries().set_enabled(path, true);
    }
    CHECK(later.resume_latest().position().text() == "5 0");
}

TEST_CASE("After a store crashes, the result waits for another store") {
    const TemporaryFolder folder;
    drop_library("crashing_store", folder.path());
    CHECK(fatal_signal_of(folder.path(), [](Sitting& sitting) {
              sitting.workspace.choices().choose_store("crashing-store");
              Match match = othello_match(white_must_pass);
              sitting.play(match, "pass g2");
          }) == SIGSEGV);

    Sitting next(folder.path());
    next.keeper.deliver_results(); // As every start does, which must not crash again.
    CHECK(next.workspace.libraries().crash_notice().value().name == "crashing-store");
    next.workspace.libraries().answer_crash_notice(true);
    next.workspace.choices().choose_store("sqlite");
    next.keeper.deliver_results();
    CHECK(next.results().size() == 1);
}

TEST_CASE("Without a worker, a library that crashes on load costs one start") {
    const EnvironmentSetting no_worker("KANSOSEN_WORKER", "off");
    const TemporaryFolder folder;
    const Path path = drop_library("crash_on_load", folder.path());
    CHECK(fatal_signal_of(folder.path(), [](Sitting&) {}) == SIGSEGV);
    CHECK(Sitting(folder.path()).workspace.libraries().crash_notice().value().path == path);
}

TEST_CASE("No plugin is blamed for the program's own crash") {
    const TemporaryFolder folder;
    CHECK(fatal_signal_of(folder.path(), [](Sitting& sitting) {
              Match match = othello_match();
              sitting.play(match, "f5");
              std::abort();
          }) == SIGABRT);
    CHECK_FALSE(Sitting(folder.path()).workspace.libraries().crash_notice());
}

TEST_CASE("Nothing outlives a program that is killed while its AI hangs", "[orphans]") {
    if (is_under_qemu) {
        WARN("Skipped: qemu lets no process adopt orphans");
        return;
    }
    const TemporaryFolder folder;
    const Path marker = folder / "processes";
    drop_library("spawning_ai", folder.path());
    const auto processes = [&] { return read_file_if_present(marker, 100).value_or(""); };
    CHECK(fatal_signal_of(folder.path(), [&](Sitting& sitting) {
              const auto runner = make_default_runner();
              runner->start(SearchJob::at_end_of(
                                othello_line(), sitting.workspace.plugins().strategy("spawning-ai"),
                                {{"marker", to_utf8(marker)}}, {}),
                            {[](const Report&) {}, [](const std::string&) {}});
              comes_true([&] { return processes().ends_with('\n'); });
              if (std::ranges::all_of(split_words(processes()), is_running)) {
                  std::raise(SIGKILL);
              }
          }) == SIGKILL);
    const std::string numbers = processes();
    REQUIRE(split_words(numbers).size() == 3);
    CHECK(comes_true([&] { return std::ranges::none_of(split_words(numbers), is_running); }));
}

} // namespace kansosen::test
