// A stats store plugin, as the host uses it. abi/store.h has the contract.
#pragma once

#include "core/plugins/plugin.hpp"

#include <kansosen/sdk/store.hpp>

namespace kansosen {

class Store : public Plugin {
public:
    Store(Library library, const ks_store& table)
        : Plugin(PluginKind::store, std::move(library), table), m_table(&table) {}

    [[nodiscard]] const ks_store& table() const { return *m_table; }

private:
    const ks_store* m_table;
};

// One thread at a time. Failures throw Error with the store's status and message. Values past the
// ABI's limits are refused here, so that no store need check them.
class StoreConnection {
public:
    // `flags` has KS_OPEN bits.
    StoreConnection(const Store& store, const Path& data_folder, const OptionValues& options = {},
                    std::uint32_t flags = 0);

    // What the store had to tell the user on opening, if anything.
    [[nodiscard]] const std::string& notice() const { return m_notice; }

    ks_append_answer append(const Result& result);
    std::vector<Result> list(const Filter& filter = {}, Page page = {});
    std::vector<Total> totals(const Filter& filter, Grouping grouping); // Sorted.
    void remove(const std::string& id);

    void attach(const Attachment& attachment);
    std::vector<Attachment> attachments(const AttachmentQuery& query);
    void detach(const std::string& id, const std::string& kind);

private:
    template <class Function, class... Arguments>
    void call(Function ks_store::*function, Arguments... arguments);

    const ks_store* m_table;
    std::unique_ptr<ks_connection, void (*)(ks_connection*)> m_handle;
    std::string m_notice;
};

} // namespace kansosen
