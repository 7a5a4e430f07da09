// How other threads hand work to the thread that owns the match logic.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>

namespace kansosen {

// Called on any thread. It runs the work later, in order, on the owner's thread.
using Dispatcher = std::function<void(std::function<void()>)>;

// Tells the user of a problem that play survives.
using Notify = std::function<void(const std::string& message)>;

// The event loop of a program without Qt.
class EventQueue {
public:
    // Valid while the queue lives.
    Dispatcher dispatcher() {
        return [this](std::function<void()> work) {
            const std::scoped_lock lock(m_mutex);
            m_work.push_back(std::move(work));
            m_arrived.notify_one();
        };
    }

    void run_until(const std::function<bool()>& done) {
        while (!done()) {
            take()();
        }
    }

private:
    std::function<void()> take() {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_work.empty(); });
        std::function<void()> work = std::move(m_work.front());
        m_work.pop_front();
        return work;
    }

    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<std::function<void()>> m_work;
};

} // namespace kansosen
