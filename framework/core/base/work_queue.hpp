// Work that may have to wait, as for a disk or a server, done in order on a thread of its own.
#pragma once

#include "core/base/event_queue.hpp"

#include <future>
#include <memory>
#include <thread>

namespace kansosen {

// What some work gave. get() throws what the work threw.
template <class Value> using Answer = std::future<Value>;

// A member of whatever waits for answers. None arrives once it is destroyed. Owner's thread only.
class Recipient {
public:
    Recipient() = default;
    Recipient(const Recipient&) = delete;
    Recipient& operator=(const Recipient&) = delete;
    Recipient(Recipient&&) = delete;
    Recipient& operator=(Recipient&&) = delete;
    ~Recipient() = default;

    [[nodiscard]] bool is_waiting() const { return *m_awaited > 0; }

    // The answers that are under way have gone stale, and will not arrive.
    void drop_awaited() { m_awaited = std::make_shared<int>(0); }

private:
    friend class WorkQueue;

    std::shared_ptr<int> m_awaited = std::make_shared<int>(0);
};

// A program without a window can afford to wait, and gives no dispatcher. There is then no thread:
// the work and what follows it run within the call.
class WorkQueue {
public:
    explicit WorkQueue(Dispatcher to_owner = {});
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    WorkQueue(WorkQueue&&) = delete;
    WorkQueue& operator=(WorkQueue&&) = delete;
    ~WorkQueue(); // Finishes the work first.

    // Any thread. What the work throws is thrown again on the owner's thread.
    void post(std::function<void()> work);

    // For work that only reads, and so is skipped if nobody waits for it any more. `then` gets its
    // Answer on the owner's thread.
    template <class Work, class Then> void ask(Recipient& recipient, Work work, Then then) {
        answer(recipient, std::move(work), std::move(then), Need::only_if_awaited);
    }

    // The same for work that must be done in any case.
    template <class Work, class Then> void change(Recipient& recipient, Work work, Then then) {
        answer(recipient, std::move(work), std::move(then), Need::always);
    }

    // Blocks until the work, and all before it, is done. Never for a thread that draws.
    template <class Work> auto wait_for(Work work) {
        const auto task = task_of(std::move(work));
        auto result = task->get_future();
        post([task] { (*task)(); });
        return result.get();
    }

    void wait_until_idle();

    // Any thread.
    void to_owner(std::function<void()> work) const;

private:
    enum class Need { only_if_awaited, always };

    template <class Work> static auto task_of(Work work) {
        return std::make_shared<std::packaged_task<std::invoke_result_t<Work&>()>>(std::move(work));
    }

    template <class Work, class Then>
    void answer(Recipient& recipient, Work work, Then then, Need need) {
        ++*recipient.m_awaited;
        post([this, need, awaited = std::weak_ptr(recipient.m_awaited),
              task = task_of(std::move(work)), then = std::move(then)]() mutable {
            if (need == Need::only_if_awaited && awaited.expired()) {
                return;
            }
            (*task)();
            to_owner([awaited, task = std::move(task), then = std::move(then)]() mutable {
                if (const std::shared_ptr<int> count = awaited.lock()) {
                    --*count;
                    then(task->get_future());
                }
            });
        });
    }

    void serve();

    Dispatcher m_to_owner;
    EventQueue m_work;
    bool m_is_closed = false; // The thread's alone.
    std::thread m_thread;
};

} // namespace kansosen
