#include "core/base/language.hpp"
#include "core/search/search_runner.hpp"
#include "core/worker/crash_watch.hpp"

#include <atomic>
#include <thread>

namespace kansosen {
namespace {

class ThreadRunner final : public SearchRunner {
public:
    ~ThreadRunner() override {
        m_state->stop = true;
        join_previous();
    }

    void start(const SearchJob& job, RunListener listener) override {
        join_previous();
        m_state->stop = false;
        m_thread = std::thread([state = m_state, job, listener = std::move(listener)] {
            watch_thread_for_overflow();
            std::string error;
            try {
                state->searchers.search(job, {.should_stop = [&] { return state->stop.load(); },
                                              .on_report = listener.on_report});
            } catch (const std::exception& failure) {
                error = message_of(failure);
            }
            listener.on_end(error);
        });
    }

    void request_stop() override { m_state->stop = true; }

    void abandon() override {
        m_thread.detach();
        m_state = std::make_shared<State>();
    }

private:
    // Shared with the thread, which keeps it if it is abandoned.
    struct State {
        SearcherCache searchers;
        std::atomic<bool> stop = false;
    };

    void join_previous() {
        if (m_thread.joinable()) {
            m_thread.join();
        }
    }

    std::shared_ptr<State> m_state = std::make_shared<State>();
    std::thread m_thread;
};

} // namespace

std::unique_ptr<SearchRunner> make_thread_runner() {
    return std::make_unique<ThreadRunner>();
}

} // namespace kansosen
