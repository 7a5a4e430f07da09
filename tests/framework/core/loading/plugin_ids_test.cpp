// The user's own "gomoku", in which players take counters, and their own "general".
#include "framework/core/study.hpp"
#include "support/faulty_plugins.hpp"

#include "core/history/practice_deck.hpp"

namespace kansosen::test {
namespace {

bool is_from_bundle(const Plugin& plugin) {
    return plugin.library().path().parent_path() == bundled_plugin_folder();
}

// A data folder as a release that bundled neither left it.
struct OwnGomoku {
    OwnGomoku() {
        Study study(folder.path());
        const Game game = study.workspace.plugins().game("gomoku");
        const Seating seating{.players = {computer("random"), Player()}};
        Match lost = match_of(game, "one one one one two one two", seating);
        study.keep(lost);
        study.reviewed(lost);
        Match unfinished = match_of(game, "one two one", seating);
        study.keep(unfinished);
        results = study.results();
        attachments = study.store().results().attachments({});
        REQUIRE(results.size() == 1);
        REQUIRE(PracticeDeck(study.store()).next_due());
        study.workspace.preferences().set(own_id_key(PluginKind::game, "gomoku"), "");
        std::filesystem::remove(folder / "bundled-ids.json");
    }

    void check_nothing_is_touched(Study& study) const {
        study.keeper.recover();
        study.keeper.discard_untouched();
        PracticeDeck(study.store()).due(INT64_MAX, 9);
        CHECK(study.unfinished().size() == 1);
        CHECK(study.results() == results);
        CHECK(study.store().results().attachments({}) == attachments);
        CHECK(study.messages.take().empty());
    }

    TemporaryFolder folder;
    Path library = drop_library("gomoku", folder.path());
    std::vector<Result> results;
    std::vector<Attachment> attachments;
};

} // namespace

TEST_CASE_METHOD(OwnGomoku, "A user's game keeps its id and its data beside a bundled one") {
    if (GENERATE(false, true)) {
        std::filesystem::remove(folder / "plugin-verdicts.json");
    }
    Study study(folder.path());
    const Registry& offered = study.workspace.plugins();
    CHECK(offered.game("gomoku").library().path() == library);
    CHECK(offered.refused().empty());
    CHECK(study.resume_latest().position().text() == "5 1");
    CHECK_FALSE(PracticeDeck(study.store()).due(INT64_MAX, 9).empty());
    check_nothing_is_touched(study);

    const Game bundled = offered.game("gomoku-built-in");
    CHECK(is_from_bundle(bundled));
    CHECK(bundled.name().ends_with(" (built in)"));
    CHECK(std::ranges::count_if(study.workspace.libraries().list(), [](const LibraryEntry& entry) {
              return entry.shared_id.has_value();
          }) == 2);
}

TEST_CASE_METHOD(OwnGomoku, "A bundled game never takes over from a user's that has gone") {
    const Path elsewhere = folder / "elsewhere";
    SECTION("It was disabled") {
        Sitting(folder.path()).workspace.libraries().set_enabled(library, false);
    }
    SECTION("It went after the upgrade") {
        const Sitting upgraded(folder.path());
        std::filesystem::rename(library, elsewhere);
    }
    SECTION("It went before the upgrade") {
        std::filesystem::rename(library, elsewhere);
    }
    Study study(folder.path());
    CHECK_FALSE(study.workspace.plugins().find_game("gomoku"));
    CHECK(is_from_bundle(study.workspace.plugins().game("gomoku-built-in")));
    check_nothing_is_touched(study);

    if (std::filesystem::exists(elsewhere)) {
        std::filesystem::rename(elsewhere, library);
        study.workspace.libraries().rescan();
    }
    study.workspace.libraries().set_enabled(library, true);
    CHECK(study.resume_latest().position().text() == "5 1");
}

TEST_CASE("A bundled plugin waits for the probe of a library that may have its id") {
    const TemporaryFolder folder;
    const Path library = drop_library("general", folder.path());
    EventQueue events;
    Messages messages;
    Workspace workspace(folder.path(), messages.notify(), Program::app, events.dispatcher());
    CHECK_FALSE(workspace.plugins().find_strategy("general"));
    events.run_until([&] { return !workspace.libraries().is_probing(); });
    CHECK(workspace.plugins().strategy("general").library().path() == library);
    CHECK(workspace.choices().analyst_for(workspace.plugins().game("breakthrough")).id() ==
          "general-built-in");
    CHECK(messages.take().empty());
}

TEST_CASE("A bundled plugin that was here first keeps its id") {
    const TemporaryFolder folder;
    CHECK(is_from_bundle(Sitting(folder.path()).workspace.plugins().game("gomoku")));
    drop_library("gomoku", folder.path());
    Sitting later(folder.path());
    CHECK(is_from_bundle(later.workspace.plugins().game("gomoku")));
    CHECK_THAT(later.messages.take(), mentions("\"gomoku\" is already taken"));
}

TEST_CASE("A stats server's own plugins keep their ids") {
    const TemporaryFolder folder;
    const Path game = drop_library("gomoku", folder.path());
    drop_library("duplicate_id", folder.path());
    const Registry loaded = load_trusted_folders(plugin_folders(folder.path()));
    CHECK(loaded.game("gomoku").library().path() == game);
    CHECK(is_from_bundle(loaded.game("gomoku-built-in")));
    CHECK(is_from_bundle(loaded.strategy("random")));
}

} // namespace kansosen::test
