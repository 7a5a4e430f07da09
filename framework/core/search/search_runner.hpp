// Somewhere to run one search at a time, other than the caller's thread.
#pragma once

#include "core/search/search_job.hpp"

namespace kansosen {

// Called on the runner's threads, possibly even after abandon(), so it owns what it uses.
struct RunListener {
    std::function<void(const Report&)> on_report;
    // Called once, last. The message for the user is empty unless the search failed.
    std::function<void(const std::string& error)> on_end;
};

// Used by one thread. No call waits for the strategy.
class SearchRunner {
public:
    SearchRunner() = default;
    SearchRunner(const SearchRunner&) = delete;
    SearchRunner& operator=(const SearchRunner&) = delete;
    virtual ~SearchRunner() = default;

    // Only after the search before has ended or been abandoned.
    virtual void start(const SearchJob& job, RunListener listener) = 0;

    virtual void request_stop() = 0;

    // Gives up on a search that does not stop.
    virtual void abandon() = 0;
};

// Runs searches on a thread of this process. A crash takes the process with it, and an abandoned
// search runs on until the process ends.
std::unique_ptr<SearchRunner> make_thread_runner();

// Runs searches in kansosen-worker, which starts with the first search, and again after a crash or
// an abandoned search. The game and the strategy must come from files.
std::unique_ptr<SearchRunner> make_worker_runner();

// The worker, unless there is none or KANSOSEN_WORKER is "off".
std::unique_ptr<SearchRunner> make_default_runner();

} // namespace kansosen
