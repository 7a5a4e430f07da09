// A workspace as the app has it, whose files, store and probes have threads of their own.
#include "framework/core/sitting.hpp"
#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

#include "core/play/live_match.hpp"
#include "core/review/live_review.hpp"

namespace kansosen::test {
namespace {

// Keeps a queue busy until it is opened or destroyed.
class Gate {
public:
    explicit Gate(WorkQueue& disk) {
        disk.post([opened = m_opened.get_future().share()] { opened.wait(); });
    }
    explicit Gate(StoreQueue& store) {
        store.post([opened = m_opened.get_future().share()](OpenStore&) { opened.wait(); });
    }

    void open() { m_opened.set_value(); }

private:
    std::promise<void> m_opened;
};

struct WindowedRun {
    LiveMatch& begin(const std::string& moves, std::function<void(MatchEvent)> on_event = {}) {
        return live.emplace(othello_match(moves, {}), *workspace, searches,
                            [this, on_event = std::move(on_event)](MatchEvent event) {
                                ++changes_shown;
                                if (on_event) {
                                    on_event(event);
                                }
                            });
    }

    bool play(std::string_view move) {
        return live->play(find_move(live->match().position(), move).value());
    }

    void await_changes(int count) {
        events.run_until([&] { return changes_shown == count; });
    }

    // What the next start would find, if the program were killed now.
    [[nodiscard]] std::vector<Record> on_disk(const char* name = "games") const {
        return RecordFolder(folder / name, {}).list();
    }

    TemporaryFolder folder;
    Messages messages;
    EventQueue events;
    std::optional<Workspace> workspace{std::in_place, folder.path(), messages.notify(),
                                       Program::app, events.dispatcher()};
    SearchService searches{make_thread_runner(), events.dispatcher(), messages.notify()};
    std::optional<LiveMatch> live;
    int changes_shown = 0;
};

} // namespace

TEST_CASE_METHOD(WindowedRun,
                 "A move is shown only once it is on the disk, which no call waits for") {
    Gate slow_disk(workspace->disk());
    begin("f5");
    CHECK(play("d6"));
    CHECK(live->match().line().length() == 1);
    CHECK_FALSE(live->awaits_person());
    workspace->preferences().set("theme", "light");
    CHECK(workspace->preferences().get("theme") == "light");

    slow_disk.open();
    await_changes(1);
    CHECK(live->match().line().length() == 2);
    CHECK(on_disk() == std::vector{live->match().record()});
}

TEST_CASE_METHOD(WindowedRun, "A store that is stuck holds up no move, and loses no result") {
    int stored = 0;
    workspace->keeper().on_results_stored([&] { ++stored; });
    Gate stuck(workspace->store());
    begin("f5");
    play("d6");
    live->resign();
    await_changes(2);
    CHECK(on_disk().empty());
    CHECK(on_disk("undelivered") == std::vector{live->match().record()});
    CHECK(stored == 0);

    stuck.open();
    events.run_until([&] { return stored == 1; });
    CHECK(on_disk("undelivered").empty());
    CHECK(Sitting(folder.path()).results().size() == 1);
    CHECK(messages.take().empty());
}

TEST_CASE_METHOD(WindowedRun, "What is queued when the program ends is still written") {
    {
        const Gate slow_disk(workspace->disk());
        begin("f5").resign();
        workspace->preferences().set("theme", "light");
        live.reset();
    }
    workspace.reset();
    Sitting next(folder.path());
    CHECK(next.results().size() == 1);
    CHECK(next.unfinished().empty());
    CHECK(next.workspace.preferences().get("theme") == "light");
}

TEST_CASE_METHOD(WindowedRun, "Changes that outrun the disk are shown and saved in their order") {
    Random random(GENERATE(1, 2, 3));
    Match expected = othello_match("f5d6c3d3", {});
    std::vector<std::vector<std::string>> wanted;
    std::vector<std::vector<std::string>> shown;
    begin("f5d6c3d3", [&](MatchEvent) { shown.push_back(live->match().record().moves); });
    for (int round = 0; round < 8; ++round) {
        Gate slow_disk(workspace->disk());
        const std::vector<Move> moves = expected.position().legal_moves();
        const Move move = moves.at(random.next() % moves.size());
        REQUIRE(live->play(move));
        expected.play(move);
        wanted.push_back(expected.record().moves);
        while (random.next() % 3 == 0 && live->take_back()) {
            expected.take_back();
            wanted.push_back(expected.record().moves);
        }
        slow_disk.open();
        await_changes(static_cast<int>(wanted.size()));
        REQUIRE(on_disk().at(0).moves == expected.record().moves);
    }
    CHECK(shown == wanted);
}

TEST_CASE_METHOD(WindowedRun, "Queued changes follow a game that has parted from another copy") {
    begin("f5");
    play("d6");
    await_changes(1);
    Sitting other_copy(folder.path());
    Match copy = other_copy.resume_latest();
    other_copy.play(copy, "c5");

    Gate slow_disk(workspace->disk());
    play("c3");
    live->take_back();
    slow_disk.open();
    await_changes(3);
    const std::vector<Record> saved = on_disk();
    CHECK(saved.size() == 2);
    CHECK(std::ranges::count(saved, copy.record()) == 1);
    CHECK(std::ranges::count(saved, live->match().record()) == 1);
    CHECK(messages.all.size() == 1);
}

TEST_CASE_METHOD(WindowedRun,
                 "A variation tried before the review has loaded joins the stored ones") {
    const Match match = othello_match("f5d6");
    LiveReview(match, *workspace, searches, [] {}).follow(othello_line("f5f6"));
    Gate stuck(workspace->store());
    LiveReview review(match, *workspace, searches, [] {});
    review.follow(othello_line("f5f4"));
    CHECK(review.review().variations().lines().size() == 1);

    stuck.open();
    events.run_until([&] { return !review.is_working(); });
    CHECK(review.review().variations().lines().size() == 2);
    CHECK(workspace->store().wait_for([&](OpenStore& store) {
        return ReviewStore(store, match).load_variations().lines().size();
    }) == 2);
}

TEST_CASE_METHOD(WindowedRun, "A stale question is neither put to the store nor answered") {
    Recipient recipient;
    std::vector<int> asked;
    std::vector<int> answered;
    const auto ask = [&](int number) {
        workspace->store().ask(
            recipient, [&asked, number](OpenStore&) { return asked.emplace_back(number); },
            [&](Answer<int> answer) { answered.push_back(answer.get()); });
    };
    Gate stuck(workspace->store());
    ask(1);
    recipient.drop_awaited();
    ask(2);
    ask(3);
    stuck.open();
    events.run_until([&] { return !recipient.is_waiting(); });
    CHECK(asked == std::vector{2, 3});
    CHECK(answered == std::vector{2, 3});
}

TEST_CASE_METHOD(WindowedRun, "A failure on the store's thread is told on the owner's") {
    workspace->choices().choose_store("not-installed");
    workspace->store().post([](OpenStore& store) { store.results().list({}, {}); });
    workspace->store().wait_until_idle();
    CHECK(messages.all.empty());
    events.run_until([&] { return !messages.all.empty(); });
    CHECK_THAT(messages.take(), mentions("not-installed"));
}

TEST_CASE_METHOD(WindowedRun, "A start does not wait for a library that hangs in its probe") {
    const EnvironmentSetting limit("KANSOSEN_LOAD_LIMIT_MS", "1000");
    const Path path = drop_library("hang_on_load", folder.path());
    workspace.emplace(folder.path(), messages.notify(), Program::app, events.dispatcher());
    const auto entry = [&] {
        return *std::ranges::find(workspace->libraries().list(), path, &LibraryEntry::path);
    };
    CHECK(entry().awaits_probe);
    CHECK(workspace->plugins().find_game("othello"));

    bool has_heard = false;
    workspace->libraries().on_probed([&] { has_heard = true; });
    events.run_until([&] { return has_heard; });
    CHECK_FALSE(entry().awaits_probe);
    CHECK_THAT(messages.take(), mentions("It hung"));
}

} // namespace kansosen::test
