// A few connections to the store, shared by all requests.
#pragma once

#include "core/storage/results.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace kansosen::server {

// Any thread. Each connection opens when it is first needed, and again after a failure.
class StorePool {
public:
    using Lease = std::unique_ptr<Results, std::function<void(Results*)>>;

    StorePool(const Store& store, const OptionValues& options, std::size_t size);

    // Throws Error with KS_UNAVAILABLE if none comes free within a few seconds.
    Lease borrow();

private:
    std::deque<Results> m_all;
    std::mutex m_mutex;
    std::condition_variable m_returned;
    std::vector<Results*> m_free;
};

} // namespace kansosen::server
