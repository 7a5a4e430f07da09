// The user's finished games, in the stats store they chose.
#pragma once

#include "core/base/event_queue.hpp"
#include "core/plugins/store.hpp"

namespace kansosen {

// Opens the store when it is first needed, and again after a failure. If the store finds its data
// damaged, it is asked to set that aside and the user is told. Other failures throw Error.
class Results {
public:
    // Called with KS_OPEN bits.
    using Opener = std::function<StoreConnection(std::uint32_t flags)>;

    Results(Opener opener, Notify notify);

    ks_append_answer append(const Result& result);
    std::vector<Result> list(const Filter& filter, Page page);
    std::vector<Total> totals(const Filter& filter, Grouping grouping);
    void remove(const std::string& id);
    void attach(const Attachment& attachment);
    std::vector<Attachment> attachments(const AttachmentQuery& query);
    void detach(const std::string& id, const std::string& kind);

    // For when the user picks another store or changes its options.
    void close() { m_connection.reset(); }

private:
    template <class Work> auto with_connection(Work work);

    Opener m_opener;
    Notify m_notify;
    std::optional<StoreConnection> m_connection;
};

} // namespace kansosen
