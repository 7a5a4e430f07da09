#include "framework/core/full_disk.hpp"
#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

namespace kansosen::test {
namespace {

struct PreferencesFixture {
    Preferences open() { return {file, messages.notify(), disk}; }

    TemporaryFolder folder;
    Path file = folder / "preferences.json";
    Messages messages;
    WorkQueue disk;
};

} // namespace

TEST_CASE_METHOD(PreferencesFixture, "Preferences last, and keep what another copy changed") {
    Preferences first = open();
    Preferences second = open();
    first.set({{"a/x", "1"}, {"a/y", "2"}, {"theme", "dark"}});
    second.set("a/z", "三");
    first.set("theme", "");
    CHECK(open().under("a/") == Preferences::Values{{"x", "1"}, {"y", "2"}, {"z", "三"}});
    CHECK(open().get("theme", "system") == "system");
    CHECK(messages.take().empty());
}

TEST_CASE_METHOD(PreferencesFixture, "Damaged preferences are set aside") {
    write_file_atomically(file, "{\"format\": ");
    open().set("theme", "dark");
    CHECK_THAT(messages.take(), mentions("set aside"));
    CHECK(content_of(folder / "preferences.json.damaged") == "{\"format\": ");
    CHECK(open().get("theme") == "dark");
}

TEST_CASE_METHOD(PreferencesFixture, "Preferences from a newer release are left untouched") {
    const std::string newer = R"({"format": "kansosen-preferences", "version": 2})";
    write_file_atomically(file, newer);
    Preferences preferences = open();
    preferences.set("theme", "dark");
    CHECK(preferences.get("theme") == "dark");
    CHECK(content_of(file) == newer);
    CHECK(messages.all.size() == 1);
    CHECK_THAT(messages.take(), mentions("newer Kansosen"));
}

#ifndef _WIN32 // It needs FullDisk.
TEST_CASE_METHOD(PreferencesFixture, "Preferences that could not be saved are saved later") {
    Preferences preferences = open();
    {
        const FullDisk full;
        preferences.set("a", "1");
        preferences.set("b", "2");
    }
    CHECK(messages.all.size() == 1);
    CHECK_THAT(messages.take(), mentions("not being saved"));
    preferences.set("c", "3");
    CHECK(open().under("") == Preferences::Values{{"a", "1"}, {"b", "2"}, {"c", "3"}});
}
#endif

TEST_CASE_METHOD(PreferencesFixture, "Saved choices hold while the plugin still takes them") {
    Sitting(folder.path()).workspace.choices().save_options(tictactoe(), {{"puzzle", "HARD"}});
    open().set("game/weighted-tictactoe/option/withdrawn", "1");
    Workspace workspace(folder.path(), messages.notify());
    CHECK(workspace.choices().options_for(tictactoe()) == OptionValues{{"puzzle", "hard"}});
    CHECK(workspace.choices().options_for(tictactoe(), {{"puzzle", "easy"}}).at("puzzle") ==
          "easy");

    workspace.choices().choose_analyst(tictactoe(), "mcts");
    CHECK(workspace.choices().analyst_for(tictactoe()).id() == "mcts");
    workspace.choices().choose_analyst(tictactoe(), "not-installed");
    CHECK(workspace.choices().analyst_for(tictactoe()).id() == "general");
}

} // namespace kansosen::test
