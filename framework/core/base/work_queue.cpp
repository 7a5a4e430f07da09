#include "core/base/work_queue.hpp"

namespace kansosen {

WorkQueue::WorkQueue(Dispatcher to_owner) : m_to_owner(std::move(to_owner)) {
    if (m_to_owner) {
        m_thread = std::thread([this] { serve(); });
    }
}

WorkQueue::~WorkQueue() {
    if (m_thread.joinable()) {
        post([this] { m_is_closed = true; });
        m_thread.join();
    }
}

void WorkQueue::post(std::function<void()> work) {
    if (m_to_owner) {
        m_work.dispatcher()(std::move(work));
    } else {
        work();
    }
}

void WorkQueue::wait_until_idle() {
    wait_for([] {});
}

void WorkQueue::to_owner(std::function<void()> work) const {
    if (m_to_owner) {
        m_to_owner(std::move(work));
    } else {
        work();
    }
}

void WorkQueue::serve() {
    while (!m_is_closed) {
        std::exception_ptr failure;
        try {
            m_work.run_until([this] { return m_is_closed; });
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        if (failure) {
            to_owner([failure = std::move(failure)] { std::rethrow_exception(failure); });
        }
    }
}

} // namespace kansosen
