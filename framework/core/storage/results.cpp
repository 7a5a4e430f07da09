#include "core/storage/results.hpp"

namespace kansosen {

Results::Results(Opener opener, Notify notify)
    : m_opener(std::move(opener)), m_notify(std::move(notify)) {}

template <class Work> auto Results::with_connection(Work work) {
    std::uint32_t flags = 0;
    while (true) {
        try {
            if (!m_connection) {
                m_connection = m_opener(flags);
                if (!m_connection->notice().empty()) {
                    m_notify(m_connection->notice());
                }
            }
            return work(*m_connection);
        } catch (const Error& failure) {
            close();
            if (failure.status() != KS_DAMAGED || flags == KS_OPEN_RECOVER) {
                throw;
            }
            flags = KS_OPEN_RECOVER;
        }
    }
}

ks_append_answer Results::append(const Result& result) {
    return with_connection([&](StoreConnection& store) { return store.append(result); });
}

std::vector<Result> Results::list(const Filter& filter, Page page) {
    return with_connection([&](StoreConnection& store) { return store.list(filter, page); });
}

std::vector<Total> Results::totals(const Filter& filter, Grouping grouping) {
    return with_connection([&](StoreConnection& store) { return store.totals(filter, grouping); });
}

void Results::remove(const std::string& id) {
    with_connection([&](StoreConnection& store) { store.remove(id); });
}

void Results::attach(const Attachment& attachment) {
    with_connection([&](StoreConnection& store) { store.attach(attachment); });
}

std::vector<Attachment> Results::attachments(const AttachmentQuery& query) {
    return with_connection([&](StoreConnection& store) { return store.attachments(query); });
}

void Results::detach(const std::string& id, const std::string& kind) {
    with_connection([&](StoreConnection& store) { store.detach(id, kind); });
}

} // namespace kansosen
