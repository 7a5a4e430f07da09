#include "framework/core/full_disk.hpp"
#include "framework/core/sitting.hpp"
#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

#include "core/conformance/validation/validate.hpp"
#include "core/loading/library_loader.hpp"
#include "core/loading/resident_file.hpp"
#include "core/plugins/view_reader.hpp"
#include "core/record/wording.hpp"

#include <fstream>

namespace kansosen::test {
namespace {

LibraryEntry listed(const Sitting& sitting, const Path& path) {
    const auto& all = sitting.workspace.libraries().list();
    const auto found = std::ranges::find(all, path, &LibraryEntry::path);
    REQUIRE(found != all.end());
    return *found;
}

bool offers(const Sitting& sitting, const char* id) {
    const Registry& registry = sitting.workspace.plugins();
    return registry.find_game(id) || registry.find_strategy(id);
}

// Only its loading is checked, which keeps the tests quick.
Validation validated(const Path& file) {
    return validate_library(file, {.checks = {"load"}});
}

LibraryEntry install_in(PluginManager& libraries, const Validation& validation) {
    const Installation installation = libraries.plan_install(validation);
    installation.copy_into_place();
    return libraries.finish_install(installation);
}

} // namespace

TEST_CASE("A library that cannot be used is explained once, and the others work") {
    static const std::vector<std::pair<std::string, std::string>> faults{
        {"truncated", "It is cut short at 2000 bytes"},
        {"empty", "It is empty"},
        {"not_a_library", "It is not a library"},
        {"other_architecture", "It was built for another kind of processor (64-bit "},
        {"no_entry_point", "It is not a Kansosen plugin"},
        {"newer_abi", "It needs a newer Kansosen"},
        {"duplicate_id", "The id \"random\" is already taken by"},
        {"crash_on_load", "It crashed (SIGSEGV, an invalid memory access) while it was being"},
#ifdef __linux__
        {"missing_symbol", "It needs the symbol kansosen_missing_function"},
#endif
    };
    const auto [name, cause] = GENERATE(from_range(faults));
    const TemporaryFolder folder;
    const Path path = drop_library(name, folder.path());
    drop_library("sound_ai", folder.path());
    for (const bool is_first_start : {true, false}) {
        Sitting sitting(folder.path());
        sitting.workspace.libraries().rescan();
        CHECK_THAT(listed(sitting, path).error, mentions(cause));
        CHECK(sitting.messages.all.size() == (is_first_start ? 1 : 0));
        if (is_first_start) {
            CHECK_THAT(sitting.messages.take(), mentions("lib" + name) && mentions(cause));
        }
        CHECK(sitting.workspace.plugins().refused().size() == 1);
        CHECK(offers(sitting, "sound-ai"));
        CHECK(offers(sitting, "othello"));
    }
    CHECK(residency_of(path) == Residency::not_loaded);
}

TEST_CASE("A hang on load is waited for once, until the file changes or the user asks") {
    const TemporaryFolder folder;
    Sitting first(folder.path());
    const Path path = drop_library("hang_on_load", folder.path());
    {
        const EnvironmentSetting limit("KANSOSEN_LOAD_LIMIT_MS", "50");
        first.workspace.libraries().rescan();
        CHECK_THAT(first.messages.take(), mentions("libhang_on_load") && mentions("It hung"));
    }
    const EnvironmentSetting limit("KANSOSEN_LOAD_LIMIT_MS", "60");
    Sitting second(folder.path());
    CHECK_THAT(listed(second, path).error, mentions("50 ms"));
    second.workspace.libraries().set_enabled(path, true);
    CHECK_THAT(listed(second, path).error, mentions("60 ms"));

    const EnvironmentSetting ample("KANSOSEN_LOAD_LIMIT_MS", "5000");
    write_file_atomically(path, content_of(faulty_library("sound_ai")));
    second.workspace.libraries().rescan();
    CHECK(offers(second, "sound-ai"));
}

#ifndef __APPLE__ // There the loader checks.
TEST_CASE("Without a worker, a library cut off anywhere is refused by its headers") {
    const EnvironmentSetting no_worker("KANSOSEN_WORKER", "off");
    const TemporaryFolder folder;
    const Path sound = drop_library("sound_ai", folder.path());
    const Path cut = drop_library("sound_game", folder.path());
    for (auto size = std::filesystem::file_size(cut) - 1; size > 4; size = size * 9 / 10) {
        std::filesystem::resize_file(cut, size);
        CHECK_THROWS_WITH(check_library_file(cut), mentions("cut short"));
    }
    const Sitting sitting(folder.path());
    CHECK_THAT(listed(sitting, cut).error, mentions("cut short"));
    CHECK(listed(sitting, sound).is_in_use);
}
#endif

TEST_CASE("Plugins work whatever has become of the verdicts' file") {
    const TemporaryFolder folder;
    const Path file = folder / "plugin-verdicts.json";
    drop_library("crash_on_load", folder.path());
    drop_library("sound_ai", folder.path());
    std::optional<Sitting> sitting;
    SECTION("It is damaged") {
        write_file_atomically(file, "{\"format\":");
        sitting.emplace(folder.path());
        CHECK_THAT(content_of(file), mentions("dangerous"));
    }
    SECTION("It is from a newer release") {
        const std::string newer = R"({"format": "kansosen-plugin-verdicts", "version": 2})";
        write_file_atomically(file, newer);
        sitting.emplace(folder.path());
        CHECK(content_of(file) == newer);
    }
#ifndef _WIN32 // It needs FullDisk.
    SECTION("It cannot be written") {
        {
            const FullDisk full;
            sitting.emplace(folder.path());
        }
        CHECK_FALSE(std::filesystem::exists(file));
    }
#endif
    CHECK(offers(sitting.value(), "sound-ai"));
    CHECK(sitting.value().messages.all.size() == 1);
}

TEST_CASE("A library dropped in the folder is used after a rescan, until it is removed") {
    const TemporaryFolder folder;
    Sitting sitting(folder.path());
    PluginManager& libraries = sitting.workspace.libraries();
    const Path path = drop_library("sound_game", folder.path());
    libraries.rescan();
    const LibraryEntry entry = listed(sitting, path);
    CHECK(entry.origin == LibraryOrigin::user);
    CHECK(entry.description ==
          LibraryDescription{
              "sound-game", "1.0", "The tests", {{PluginKind::game, "sound-game", "sound-game"}}});
    CHECK(offers(sitting, "sound-game"));

    libraries.remove(path);
    CHECK_FALSE(offers(sitting, "sound-game"));
    CHECK_FALSE(std::filesystem::exists(path));
    CHECK_THROWS_WITH(libraries.remove(othello().library().path()), mentions("only be disabled"));
}

TEST_CASE("A disabled library is not loaded, and its saved game opens once it is back") {
    const TemporaryFolder folder;
    const Path path = drop_library("sound_game", folder.path());
    {
        Sitting first(folder.path());
        const Game game = first.workspace.plugins().game("sound-game");
        Match match(LineOfPlay(game, game.set_up({}, 0)), {}, white_is("random"));
        first.workspace.libraries().set_enabled(path, false);
        CHECK_FALSE(offers(first, "sound-game"));
        first.play(match, "one two");
    }
    // Under a new name, this process has never loaded it.
    const TemporaryFolder moved;
    // One by one, because Windows cannot move a folder that holds a loaded library.
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        if (entry.is_regular_file()) {
            write_file_atomically(moved / entry.path().lexically_relative(folder.path()),
                                  read_file(entry.path(), entry.file_size()));
        }
    }
    const Path new_path = user_plugin_folder(moved.path()) / path.filename();
    Sitting second(moved.path());
    second.keeper.discard_untouched();
    CHECK_FALSE(listed(second, new_path).is_enabled);
    CHECK(residency_of(new_path) == Residency::not_loaded);

    second.workspace.libraries().set_enabled(new_path, true);
    CHECK(second.resume_latest().position().text() == "6 0");
    CHECK(second.messages.take().empty());
}

TEST_CASE("Disabling a library frees its ids, and its store is let go") {
    const TemporaryFolder folder;
    const Path rival = drop_library("duplicate_id", folder.path());
    Sitting sitting(folder.path());
    PluginManager& libraries = sitting.workspace.libraries();
    libraries.set_enabled(plugins().strategy("random").library().path(), false);
    CHECK(sitting.workspace.plugins().strategy("random").library().path() == rival);

    CHECK(sitting.results().empty());
    libraries.set_enabled(plugins().store("sqlite").library().path(), false);
    CHECK_THROWS_WITH(sitting.results(), mentions("no stats store"));
}

TEST_CASE("Installing loads a new library at once, and its next edition at the next start") {
    const TemporaryFolder folder;
    Sitting sitting(folder.path());
    PluginManager& libraries = sitting.workspace.libraries();
    const LibraryEntry first = install_in(
        libraries, validate_library(faulty_library("sound_game"), libraries.validation_setup()));
    CHECK(first.path.parent_path() == user_plugin_folder(folder.path()));
    CHECK(first.is_in_use);
    CHECK_FALSE(first.needs_restart);

    const LibraryEntry second = install_in(libraries, validated(faulty_library("newer_game")));
    CHECK(second.path == first.path);
    CHECK(second.needs_restart);
    CHECK(second.description.version == "2.0");
    CHECK(content_of(second.path) == content_of(faulty_library("newer_game")));
    const Game game = sitting.workspace.plugins().game("sound-game");
    CHECK(game.library().version() == "1.0");
    CHECK(game.set_up({}, 0).legal_moves() == std::vector<Move>{1, 2});
    CHECK(sitting.messages.take().empty());
}

TEST_CASE("Installing harms no other library") {
    const TemporaryFolder folder;
    const Path sound = drop_library("sound_ai", folder.path());
    Sitting sitting(folder.path());
    PluginManager& libraries = sitting.workspace.libraries();
    const Path download = folder / sound.filename();
    std::filesystem::copy_file(faulty_library("sound_game"), download);
    SECTION("One of the same file name") {
        CHECK(install_in(libraries, validated(download)).path != sound);
        CHECK(offers(sitting, "sound-game"));
    }
    SECTION("One that has its id") {
        CHECK_THROWS_WITH(install_in(libraries, validated(faulty_library("duplicate_id"))),
                          mentions("\"random\" is already taken"));
    }
    SECTION("When the file fails its checks, or changes after them") {
        CHECK_THROWS_WITH(install_in(libraries, validated(faulty_library("crash_on_load"))),
                          mentions("has not passed"));
        const Validation validation = validated(download);
        std::filesystem::resize_file(download, 2000);
        CHECK_THROWS_WITH(install_in(libraries, validation), mentions("has changed"));
        CHECK(files_in(sound.parent_path(), library_extension()) == std::vector{sound});
    }
    CHECK(content_of(sound) == content_of(faulty_library("sound_ai")));
}

#ifdef __linux__ // Windows forbids it, and macOS cannot tell.
TEST_CASE("A loaded library that is written to in place is no longer offered") {
    const TemporaryFolder folder;
    const Path path = drop_library("sound_ai", folder.path());
    Sitting sitting(folder.path());
    std::ofstream(path, std::ios::app) << "more";
    sitting.workspace.libraries().rescan();
    CHECK_FALSE(offers(sitting, "sound-ai"));
    CHECK(listed(sitting, path).needs_restart);
}
#endif

TEST_CASE("Validation shows its progress, and can be cancelled while a plugin hangs") {
    std::vector<std::size_t> done;
    int polls = 0;
    const Validation validation =
        validate_library(faulty_library("hanging_ai"),
                         {.game_libraries = {faulty_library("sound_game")},
                          .on_start = [&](const std::string&, std::size_t count,
                                          std::size_t) { done.push_back(count); },
                          .should_cancel = [&] { return done.size() == 2 && ++polls > 6; }});
    CHECK(done == std::vector<std::size_t>{0, 1});
    CHECK(validation.was_cancelled);
    CHECK_FALSE(validation.passed());
}

TEST_CASE("A game's absurd sizes are refused by name, and its save stays") {
    const TemporaryFolder folder;
    drop_library("absurd_board_game", folder.path());
    drop_library("absurd_moves_game", folder.path());
    Sitting sitting(folder.path());
    CHECK_THROWS_WITH(
        read_view(sitting.workspace.plugins().game("absurd-board-game").set_up({}, 0), 0),
        mentions("\"absurd-board-game\" drew a board with a size"));

    const Game game = sitting.workspace.plugins().game("absurd-moves-game");
    Match match(LineOfPlay(game, game.set_up({}, 0)), {}, white_is("random"));
    CHECK_THROWS_WITH(sitting.play(match, "two two two two"),
                      mentions("\"absurd-moves-game\" reported more than 4096 legal moves"));
    CHECK(sitting.unfinished().at(0).moves.size() >= 2);
}

TEST_CASE("Plugins that are turned off keep their names") {
    const TemporaryFolder folder;
    {
        Sitting first(folder.path());
        const Registry& all = first.workspace.plugins();
        first.workspace.libraries().set_enabled(all.strategy("alphabeta").library().path(), false);
        first.workspace.libraries().set_enabled(all.game("connect-four").library().path(), false);
    }
    const Sitting next(folder.path());
    const Registry& left = next.workspace.plugins();
    REQUIRE_FALSE(left.find_strategy("alphabeta"));
    CHECK(describe_ai(left, AiSpec::parse("alphabeta:level=3")) == "Planner, level 3");
    CHECK(left.name_of(PluginKind::game, "connect-four") == "Connect Four");
    CHECK(left.name_of(PluginKind::ai, "never-seen") == "never-seen");
}

} // namespace kansosen::test
