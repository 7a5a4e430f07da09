#include "framework/core/fatal_run.hpp"
#include "support/catch.hpp"

#include "core/play/live_match.hpp"

namespace kansosen::test {
namespace {

// Plays in a child process, which dies by SIGKILL once `play` answers true.
void play_until_killed(const Path& folder, const Seating& seating,
                       const std::function<bool(LiveMatch&, EventQueue&)>& play) {
    const int signal = fatal_signal_of(folder, [&](Sitting& sitting) {
        EventQueue events;
        SearchService searches(make_default_runner(), events.dispatcher(),
                               sitting.messages.notify());
        LiveMatch live(othello_match("", seating), sitting.workspace, searches, [](MatchEvent) {});
        if (play(live, events)) {
            std::raise(SIGKILL);
        }
    });
    REQUIRE(signal == SIGKILL);
}

bool play_first_move(LiveMatch& live) {
    return live.play(live.match().position().legal_moves().front());
}

} // namespace

TEST_CASE("SIGKILL after three moves loses nothing") {
    const TemporaryFolder folder;
    const Seating seating = white_is("alphabeta:level=2");
    play_until_killed(folder.path(), seating, [&](LiveMatch& live, EventQueue& events) {
        play_first_move(live);
        events.run_until([&] { return !live.is_thinking(); });
        const bool has_played = live.play_pending() && play_first_move(live);
        write_file_atomically(folder / "position", live.match().position().text());
        return has_played;
    });
    Sitting next(folder.path());
    const Match resumed = next.resume_latest();
    CHECK(resumed.line().length() == 3);
    CHECK(resumed.position().text() == content_of(folder / "position"));
    CHECK(resumed.record().players == seating.players);
    CHECK(next.messages.take().empty());
}

TEST_CASE("SIGKILL while the AI thinks leaves it to move") {
    const TemporaryFolder folder;
    const Seating seating = white_is("alphabeta:depth=60");
    play_until_killed(folder.path(), seating, [](LiveMatch& live, EventQueue& events) {
        play_first_move(live);
        // Until the search's first report.
        events.run_until([calls = 0]() mutable { return ++calls > 1; });
        return live.is_thinking();
    });
    const Match resumed = Sitting(folder.path()).resume_latest();
    CHECK(resumed.line().length() == 1);
    CHECK(resumed.to_move() == 1);
    CHECK(resumed.record().players == seating.players);
}

} // namespace kansosen::test
