// Runs searches one at a time in the background, most urgent first, and answers on the owner's
// thread. No call waits for a search.
#pragma once

#include "core/base/event_queue.hpp"
#include "core/search/search_runner.hpp"

#include <chrono>
#include <thread>

namespace kansosen {

// A more urgent job interrupts a less urgent one, which then starts again.
enum class Urgency { review, hint, opponent };

struct SearchUpdate {
    Report report{};
    bool is_final = false; // A final update has either an error or at least one value.
    std::string error{};
};

struct SearchPatience {
    std::chrono::milliseconds to_stop{1000};      // After being asked to.
    std::chrono::milliseconds beyond_cap{5000};   // After twice the search's time cap.
    std::chrono::milliseconds without_cap{20000}; // For a level that states none.
};

struct SearchTask;

// Destroying or replacing a ticket cancels its search, whose callback then never runs again.
using SearchTicket = std::shared_ptr<void>;

class SearchService {
public:
    // `notify` hears of failures in searches that were already cancelled.
    SearchService(std::unique_ptr<SearchRunner> runner, Dispatcher dispatcher, Notify notify,
                  SearchPatience patience = {});
    SearchService(const SearchService&) = delete;
    SearchService& operator=(const SearchService&) = delete;
    ~SearchService();

    [[nodiscard]] SearchTicket submit(SearchJob job, Urgency urgency,
                                      std::function<void(const SearchUpdate&)> on_update);

private:
    using Task = std::shared_ptr<SearchTask>;
    using Lock = std::unique_lock<std::mutex>;
    struct Shared;
    struct Run;

    void supervise();
    Task next_task(Lock& lock);
    void run(const Task& task, Lock& lock);
    std::shared_ptr<Run> start(const Task& task, Lock& lock);
    bool follow(const Task& task, Run& attempt, Lock& lock);
    void stop(const Task& task, Run& attempt, Lock& lock);
    [[nodiscard]] bool must_yield(const Task& task) const;
    void deliver(const Task& task, SearchUpdate update) const;

    std::unique_ptr<SearchRunner> m_runner;
    Dispatcher m_dispatcher;
    std::shared_ptr<Notify> m_notify;
    SearchPatience m_patience;
    std::shared_ptr<Shared> m_shared;
    std::thread m_supervisor;
};

} // namespace kansosen
