#include "core/search/search_service.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"

namespace kansosen {

struct SearchTask {
    SearchJob job;
    Urgency urgency;
    // The ticket owns it, so what it captures is never destroyed on the service's thread.
    std::weak_ptr<std::function<void(const SearchUpdate&)>> on_update;
    bool is_cancelled = false; // Written by the owner under the mutex.
};

// Outlives the service while a ticket or an abandoned search holds it.
struct SearchService::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Task> waiting;
    bool is_closing = false;

    template <class Change> void update(Change change) {
        const std::scoped_lock lock(mutex);
        change();
        changed.notify_all();
    }
};

// One attempt at a task. Guarded by the mutex.
struct SearchService::Run {
    Report latest;
    bool has_news = false;
    bool has_ended = false;
    std::string error;
};

namespace {

// How long a search may take before it is told to stop. Limits of depth or nodes say nothing of
// time, so those searches run until they end or are cancelled.
std::chrono::milliseconds allowance(const SearchJob& job, const SearchPatience& patience) {
    const Request& request = job.request;
    if (request.time_ms == 0 && (request.exact || request.has_limit())) {
        return std::chrono::hours(24 * 365);
    }
    const std::chrono::milliseconds cap(
        request.time_ms != 0 ? request.time_ms : job.strategy.time_cap_ms(request.level));
    return cap.count() != 0 ? 2 * cap + patience.beyond_cap : patience.without_cap;
}

// A strategy may report nothing until it is stopped, so it is not waited for much longer.
std::chrono::milliseconds time_in_a_hurry(const SearchJob& job, bool has_move) {
    const std::chrono::milliseconds share(job.hurry_after_ms);
    if (share.count() == 0) {
        return std::chrono::milliseconds::max();
    }
    return has_move ? share : share + std::chrono::seconds(2);
}

} // namespace

SearchService::SearchService(std::unique_ptr<SearchRunner> runner, Dispatcher dispatcher,
                             Notify notify, SearchPatience patience)
    : m_runner(std::move(runner)), m_dispatcher(std::move(dispatcher)),
      m_notify(std::make_shared<Notify>(std::move(notify))), m_patience(patience),
      m_shared(std::make_shared<Shared>()), m_supervisor([this] { supervise(); }) {}

SearchService::~SearchService() {
    m_shared->update([this] { m_shared->is_closing = true; });
    m_supervisor.join();
}

SearchTicket SearchService::submit(SearchJob job, Urgency urgency,
                                   std::function<void(const SearchUpdate&)> on_update) {
    auto callback = std::make_shared<decltype(on_update)>(std::move(on_update));
    auto task = std::make_shared<SearchTask>(SearchTask{std::move(job), urgency, callback});
    m_shared->update([&] { m_shared->waiting.push_back(task); });
    return {task.get(), [task, callback, shared = m_shared](void*) {
                shared->update([&] {
                    task->is_cancelled = true;
                    std::erase(shared->waiting, task);
                });
            }};
}

void SearchService::supervise() {
    Lock lock(m_shared->mutex);
    while (const Task task = next_task(lock)) {
        run(task, lock);
    }
}

SearchService::Task SearchService::next_task(Lock& lock) {
    auto& waiting = m_shared->waiting;
    m_shared->changed.wait(lock, [&] { return m_shared->is_closing || !waiting.empty(); });
    if (m_shared->is_closing) {
        return nullptr;
    }
    const auto next = std::ranges::max_element(waiting, {}, &SearchTask::urgency);
    Task task = *next;
    waiting.erase(next);
    return task;
}

void SearchService::run(const Task& task, Lock& lock) {
    const std::shared_ptr<Run> attempt = start(task, lock);
    const bool was_interrupted = !follow(task, *attempt, lock);
    if (!attempt->has_ended) {
        stop(task, *attempt, lock);
    }
    if (attempt->error.empty() && was_interrupted) {
        if (!task->is_cancelled) {
            m_shared->waiting.push_front(task);
        }
        return;
    }
    if (attempt->error.empty() && attempt->latest.values.empty()) {
        attempt->error = message_of(StrategyFault(task->job.strategy, "did not answer in time"));
    }
    if (!attempt->error.empty()) {
        write_log(KS_LOG_ERROR, attempt->error);
    }
    deliver(task, {.report = attempt->latest, .is_final = true, .error = attempt->error});
}

std::shared_ptr<SearchService::Run> SearchService::start(const Task& task, Lock& lock) {
    auto attempt = std::make_shared<Run>();
    const RunListener listener{.on_report =
                                   [attempt, shared = m_shared](const Report& report) {
                                       shared->update([&] {
                                           attempt->latest = report;
                                           attempt->has_news = true;
                                       });
                                   },
                               .on_end =
                                   [attempt, shared = m_shared](const std::string& error) {
                                       shared->update([&] {
                                           if (!std::exchange(attempt->has_ended, true)) {
                                               attempt->error = error;
                                           }
                                       });
                                   }};
    lock.unlock();
    try {
        m_runner->start(task->job, listener);
    } catch (const std::exception& failure) {
        listener.on_end(message_of(failure));
    }
    lock.lock();
    return attempt;
}

// Passes reports on until the search ends or runs out of time. False if it must yield first.
bool SearchService::follow(const Task& task, Run& attempt, Lock& lock) {
    // A strategy that reports without pause must not flood the owner's thread.
    constexpr std::chrono::milliseconds report_interval(30);
    const auto began = std::chrono::steady_clock::now();
    const auto deadline = [&] {
        return began + std::min(allowance(task->job, m_patience),
                                time_in_a_hurry(task->job, !attempt.latest.values.empty()));
    };
    const auto is_done = [&] { return attempt.has_ended || must_yield(task); };
    while (!is_done() && std::chrono::steady_clock::now() < deadline()) {
        m_shared->changed.wait_until(lock, deadline(),
                                     [&] { return is_done() || attempt.has_news; });
        if (std::exchange(attempt.has_news, false) && !is_done()) {
            deliver(task, {.report = attempt.latest});
            m_shared->changed.wait_for(lock, report_interval, is_done);
        }
    }
    return attempt.has_ended || !must_yield(task);
}

void SearchService::stop(const Task& task, Run& attempt, Lock& lock) {
    lock.unlock();
    m_runner->request_stop();
    lock.lock();
    if (m_shared->changed.wait_for(lock, m_patience.to_stop, [&] { return attempt.has_ended; })) {
        return;
    }
    attempt.has_ended = true;
    attempt.error = message_of(StrategyFault(task->job.strategy, "did not stop when asked to"));
    lock.unlock();
    m_runner->abandon();
    lock.lock();
}

bool SearchService::must_yield(const Task& task) const {
    return m_shared->is_closing || task->is_cancelled ||
           std::ranges::any_of(m_shared->waiting,
                               [&](const Task& next) { return next->urgency > task->urgency; });
}

void SearchService::deliver(const Task& task, SearchUpdate update) const {
    m_dispatcher([task, update = std::move(update), listener = std::weak_ptr(m_notify)] {
        const std::shared_ptr<Notify> notify = listener.lock();
        if (!notify) {
            return; // The service is gone.
        }
        if (!task->is_cancelled) {
            (*task->on_update.lock())(update);
        } else if (!update.error.empty()) {
            (*notify)(update.error);
        }
    });
}

} // namespace kansosen
