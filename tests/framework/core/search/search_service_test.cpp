#include "framework/core/search/search_rig.hpp"

#include "core/loading/library_loader.hpp"
#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

namespace kansosen::test {
namespace {

using namespace std::chrono_literals;

Strategy scripted_ai() {
    static const Library library = load_library(faulty_library("scripted_ai"));
    return {library, *library.table().strategies[0]};
}

SearchJob scripted_job(const std::string& script, const Request& request = {}) {
    return SearchJob::at_end_of(othello_line("f5"), scripted_ai(), {{"script", script}}, request);
}

// One search and all that has been heard of it.
struct Watched {
    Watched(SearchRig& rig, SearchJob job, Urgency urgency = Urgency::hint)
        : events(rig.events),
          ticket(rig.service.submit(std::move(job), urgency, [this](const SearchUpdate& update) {
              updates.push_back(update);
          })) {}

    void await_updates(std::size_t count) {
        events.run_until([&] { return updates.size() >= count; });
    }

    SearchUpdate await_end() {
        events.run_until([&] { return !updates.empty() && updates.back().is_final; });
        return updates.back();
    }

    EventQueue& events;
    std::vector<SearchUpdate> updates;
    SearchTicket ticket;
};

// A limit of depth is never timed out, however short the patience.
bool still_works(SearchRig& rig) {
    return Watched(rig, scripted_job("report", {.depth = 1})).await_end().error.empty();
}

} // namespace

TEST_CASE("A real AI's values arrive on the owner's thread") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    const SearchJob job = SearchJob::at_end_of(othello_line("f5"), plugins().strategy("alphabeta"),
                                               {}, {.goal = KS_GOAL_VALUE_MOVES, .depth = 3});
    Watched search(rig, job);
    rig.settle([&] { CHECK(search.updates.empty()); });
    CHECK(search.await_end().report.values.size() == 3);
    CHECK(std::ranges::count(search.updates, true, &SearchUpdate::is_final) == 1);
}

TEST_CASE("Searches run most urgent first, and otherwise in order") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    Watched blocker(rig, scripted_job("await-stop"), Urgency::opponent);
    std::vector<SearchTicket> tickets;
    std::vector<std::size_t> order;
    for (const Urgency urgency :
         {Urgency::review, Urgency::hint, Urgency::opponent, Urgency::hint}) {
        const auto note = [&order, index = tickets.size()](const SearchUpdate& update) {
            if (update.is_final) {
                order.push_back(index);
            }
        };
        tickets.push_back(rig.service.submit(scripted_job("report"), urgency, note));
    }
    blocker.ticket.reset();
    rig.settle();
    CHECK(order == std::vector<std::size_t>{2, 1, 3, 0});
}

TEST_CASE("An urgent search interrupts another, which then starts again") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    Watched review(rig, scripted_job("report await-stop"), Urgency::review);
    review.await_updates(1);
    CHECK(Watched(rig, scripted_job("report"), Urgency::opponent).await_end().error.empty());
    review.await_updates(2);
    CHECK_FALSE(review.updates[1].is_final);
    CHECK(review.updates[1].report.nodes == 2); // From the instance that was interrupted.
}

TEST_CASE("Nothing is heard of a search once its ticket is gone") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    SECTION("While it runs or waits") {
        Watched running(rig, scripted_job("report await-stop report"));
        Watched waiting(rig, scripted_job("throw"));
        running.await_updates(1);
        waiting.ticket.reset();
        running.ticket.reset();
        rig.settle();
        CHECK(running.updates.size() == 1);
        CHECK(waiting.updates.empty());
    }
    SECTION("While its answer is on its way") {
        Watched answered(rig, scripted_job("report"));
        rig.settle([&] { answered.ticket.reset(); });
        CHECK(answered.updates.empty());
    }
    CHECK(rig.messages.take().empty());
}

TEST_CASE("What a callback holds is released with its ticket, on the owner's thread") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    const auto held = std::make_shared<int>();
    SearchTicket ticket =
        rig.service.submit(scripted_job("report"), Urgency::hint, [held](const SearchUpdate&) {});
    rig.settle([&] {
        ticket.reset();
        CHECK(held.use_count() == 1);
    });
}

TEST_CASE("The service may go before its searches, tickets and answers") {
    const RunnerFactory make_runner = GENERATE(from_range(runner_factories));
    EventQueue events;
    int updates = 0;
    SearchTicket ticket;
    {
        SearchService service(make_runner(), events.dispatcher(), {});
        ticket = service.submit(scripted_job("report await-stop throw"), Urgency::hint,
                                [&](const SearchUpdate&) { ++updates; });
        events.run_until([&] { return updates == 1; });
    }
    bool is_drained = false;
    events.dispatcher()([&] { is_drained = true; });
    events.run_until([&] { return is_drained; });
    CHECK(updates == 1);
}

TEST_CASE("A faulty AI costs one search, with a message that names it and the cause") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    const auto [script, cause] = GENERATE(table<const char*, std::string>({
        {"refuse", "could not start: No licence file"},
        {"report throw", "failed: Out of ideas"},
        {"illegal await-stop report", "chose an illegal move"},
        {"twice", "reported a move twice"},
        {"bad-line", "reported a line with an illegal move"},
        {"bad-value", "reported a value that is not finite, or"},
        {"", "ended without choosing a move"},
    }));
    CHECK_THAT(Watched(rig, scripted_job(script)).await_end().error,
               mentions("The AI \"scripted\" " + cause));
    CHECK(still_works(rig));
}

TEST_CASE("An instance that has failed is not used again") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK(Watched(rig, scripted_job("report throw")).await_end().report.nodes == 1);
    }
}

TEST_CASE("Two levels of one AI never share an instance") {
    SearchRig rig(GENERATE(from_range(runner_factories)));
    const auto searches_so_far = [&](std::uint32_t level) {
        return Watched(rig, scripted_job("report", {.level = level})).await_end().report.nodes;
    };
    CHECK(searches_so_far(0) == 1);
    CHECK(searches_so_far(1) == 1);
    CHECK(searches_so_far(0) == 2);
}

TEST_CASE("A search that overruns is stopped, and its best move so far counts") {
    SearchRig rig(GENERATE(from_range(runner_factories)), {ample_time, 1ms, 1ms});
    const Request request{.time_ms = GENERATE(0U, 1U)};
    const SearchUpdate late = Watched(rig, scripted_job("report await-stop", request)).await_end();
    CHECK(late.error.empty());
    CHECK(late.report.values.size() == 1);
    CHECK_THAT(Watched(rig, scripted_job("await-stop", request)).await_end().error,
               mentions("did not answer in time"));
}

TEST_CASE("A search that hangs is abandoned") {
    SearchRig rig(GENERATE(from_range(runner_factories)), {1ms, 1ms, 1ms});
    SECTION("When its time is up") {
        CHECK_THAT(Watched(rig, scripted_job("hang")).await_end().error, mentions("did not stop"));
    }
    SECTION("When it is cancelled, which is told to the user") {
        Watched(rig, scripted_job("report hang", {.depth = 1})).await_updates(1);
        rig.events.run_until([&] { return !rig.messages.all.empty(); });
        CHECK(rig.messages.take() == "The AI \"scripted\" did not stop when asked to");
    }
    SECTION("When a more urgent one comes") {
        Watched review(rig, scripted_job("report hang", {.depth = 1}), Urgency::review);
        review.await_updates(1);
        CHECK(still_works(rig));
        CHECK_THAT(review.await_end().error, mentions("did not stop"));
    }
    CHECK(still_works(rig));
}

} // namespace kansosen::test
