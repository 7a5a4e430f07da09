#include "stats_server/store_pool.hpp"

#include "core/base/logging.hpp"

namespace kansosen::server {

StorePool::StorePool(const Store& store, const OptionValues& options, std::size_t size) {
    const Results::Opener open = [store, options](std::uint32_t flags) {
        return StoreConnection(store, default_data_folder(), options, flags);
    };
    const Notify log = [](const std::string& notice) { write_log(KS_LOG_WARNING, notice); };
    while (m_free.size() < size) {
        m_free.push_back(&m_all.emplace_back(open, log));
    }
}

StorePool::Lease StorePool::borrow() {
    constexpr std::chrono::seconds patience{5};
    std::unique_lock lock(m_mutex);
    if (!m_returned.wait_for(lock, patience, [this] { return !m_free.empty(); })) {
        throw Error("The store is busy", KS_UNAVAILABLE);
    }
    Results* const lent = m_free.back();
    m_free.pop_back();
    return {lent, [this](Results* returned) {
                const std::scoped_lock relock(m_mutex);
                m_free.push_back(returned);
                m_returned.notify_one();
            }};
}

} // namespace kansosen::server
