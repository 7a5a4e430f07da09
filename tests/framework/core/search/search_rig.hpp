// A search service whose timing a test controls without sleeping.
#pragma once

#include "framework/core/sitting.hpp"

#include "core/search/search_service.hpp"

#include <future>

namespace kansosen::test {

using RunnerFactory = std::unique_ptr<SearchRunner> (*)();

// Every test of the service and of a live match runs on each of these.
inline const std::vector<RunnerFactory> runner_factories{&make_thread_runner, &make_worker_runner};

// So long that only a search that will never stop can outlast it.
inline constexpr std::chrono::minutes ample_time{5};

class SearchRig {
public:
    explicit SearchRig(RunnerFactory make_runner,
                       SearchPatience patience = {ample_time, ample_time, ample_time})
        : service(std::make_unique<MarkerWatch>(make_runner(), m_marker_started),
                  events.dispatcher(), messages.notify(), patience) {}

    // Waits until every search so far has ended, calls `meanwhile` while their answers are still on
    // their way, and then delivers them. It works by queueing a marker behind them.
    void settle(const std::function<void()>& meanwhile = [] {}) {
        bool has_ended = false;
        const std::future<void> started = (m_marker_started = {}).get_future();
        const SearchTicket marker = service.submit(
            SearchJob::at_end_of(othello_line(), plugins().strategy("random"), {},
                                 {.seed = marker_seed}),
            Urgency::review, [&](const SearchUpdate& update) { has_ended = update.is_final; });
        started.wait();
        meanwhile();
        events.run_until([&] { return has_ended; });
    }

private:
    static constexpr std::uint64_t marker_seed = UINT64_MAX;

    class MarkerWatch final : public SearchRunner {
    public:
        MarkerWatch(std::unique_ptr<SearchRunner> runner, std::promise<void>& started)
            : m_runner(std::move(runner)), m_started(started) {}

        void start(const SearchJob& job, RunListener listener) override {
            if (job.request.seed == marker_seed) {
                std::exchange(m_started, {}).set_value();
            }
            m_runner->start(job, std::move(listener));
        }
        void request_stop() override { m_runner->request_stop(); }
        void abandon() override { m_runner->abandon(); }

    private:
        std::unique_ptr<SearchRunner> m_runner;
        std::promise<void>& m_started;
    };

    // Not an atomic: with MinGW's GCC 12, waiting on one can miss the wake-up.
    std::promise<void> m_marker_started;

public:
    Messages messages;
    EventQueue events;
    SearchService service;
};

} // namespace kansosen::test
