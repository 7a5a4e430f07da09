#include "framework/core/study.hpp"
#include "support/faulty_plugins.hpp"

#include "core/review/backlog.hpp"

namespace kansosen::test {

TEST_CASE("A review fills in from the last move backward, and reopens whole with its variations") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match match = study.finished(lost_puzzle);
    std::vector<std::size_t> next_plies;
    LiveReview live(match, study.workspace, study.searches, [&] {
        next_plies.push_back(live.review().next_doubt().value_or(Doubt{99}).ply);
    });
    CHECK(live.analysis().next_ply() == 7);
    study.finish(live);
    CHECK(next_plies == std::vector<std::size_t>{6, 5, 4, 3, 2, 1, 0, 99});

    LineOfPlay tried = match.line().up_to(0);
    tried.play("b2");
    live.look_at(live.follow(tried));
    study.finish(live);
    REQUIRE(live.review().findings_at(tried.current()) != nullptr);

    Study later(folder.path());
    const auto reopened = later.open(match);
    CHECK(reopened->analysis().is_complete());
    CHECK(reopened->review().findings() == live.review().findings());
    REQUIRE(reopened->review().variations().lines().size() == 1);
    reopened->remove_variation(0);
    CHECK(later.open(match)->review().variations().lines().empty());
    CHECK(later.messages.take().empty());
}

TEST_CASE("A review whose analyst fails midway says so, keeps what it has, and can go on") {
    const TemporaryFolder folder;
    drop_library("weary_analyst", folder.path());
    Study study(folder.path());
    study.workspace.choices().choose_analyst(tictactoe(), "weary-analyst");
    const Match match = study.finished(lost_puzzle);
    const auto live = study.open(match);
    study.finish(*live);
    CHECK_THAT(live->analysis().error(), mentions("weary-analyst") && mentions("Too tired"));
    CHECK(live->analysis().next_ply() == 6);
    CHECK(study.open(match)->analysis().next_ply() == 6);

    study.workspace.choices().choose_analyst(tictactoe(), "");
    live->retry();
    study.finish(*live);
    CHECK(live->analysis().is_complete());
    CHECK(live->analysis().error().empty());
}

TEST_CASE("A damaged review keeps its sound part and is set aside") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match match = study.finished(lost_puzzle);
    study.reviewed(match);
    Results& results = study.store().results();
    Attachment stored = results.attachments({.kind = "review"}).at(0);
    stored.data.resize(stored.data.size() - 20);
    results.attach(stored);

    const auto live = study.open(match);
    CHECK_THAT(study.messages.take(), mentions("damaged") && mentions("cut short"));
    CHECK(live->review().findings().size() == 7);
    study.finish(*live);
    CHECK(std::ranges::count(results.attachments({.id = match.record().id}), stored.data,
                             &Attachment::data) == 1);
    CHECK(study.open(match)->analysis().is_complete());
}

TEST_CASE("A review from a newer release is never replaced") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match match = study.finished(lost_puzzle);
    const Attachment newer{.id = match.record().id,
                           .kind = "review",
                           .data = R"({"format":"kansosen-review","version":3})"};
    study.store().results().attach(newer);
    CHECK_FALSE(study.reviewed(match).next_doubt());
    CHECK_THAT(study.messages.take(), mentions("newer"));
    CHECK(study.store().results().attachments({.kind = "review"}) == std::vector{newer});
}

TEST_CASE("Games that nobody opens are reviewed once, in the background") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const Match first = study.finished(lost_puzzle);
    study.finished(lost_puzzle);
    study.finished(lost_puzzle, {}); // Two people.
    int reviewed = 0;
    ReviewBacklog backlog(study.workspace, study.searches, [&] { ++reviewed; });
    backlog.start();
    study.events.run_until([&] { return !backlog.is_working(); });
    CHECK(reviewed == 2);
    CHECK(study.open(first)->analysis().is_complete());

    ReviewBacklog next_run(study.workspace, study.searches, [] {});
    next_run.start();
    CHECK_FALSE(next_run.is_working());
}

} // namespace kansosen::test
