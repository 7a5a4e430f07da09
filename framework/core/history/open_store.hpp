// The stats store as work on its thread sees it. StoreQueue is the way to it.
#pragma once

#include "core/history/attachments.hpp"
#include "core/plugins/registry.hpp"

namespace kansosen {

// The plugins and the user's choice of store, as they stood when some work was queued.
struct StoreSetting {
    Registry plugins{};
    std::string store_id{};
    OptionValues options{};
};

class OpenStore {
public:
    OpenStore(Path data_folder, const Notify& notify);
    OpenStore(const OpenStore&) = delete;
    OpenStore& operator=(const OpenStore&) = delete;
    OpenStore(OpenStore&&) = delete;
    OpenStore& operator=(OpenStore&&) = delete;
    ~OpenStore() = default;

    // Lets go of the connection if the store or its options are no longer the same.
    void follow(StoreSetting setting);

    Results& results() { return m_results; }
    Attachments& attachments() { return m_attachments; }
    [[nodiscard]] const Registry& plugins() const { return m_setting.plugins; }
    [[nodiscard]] const Notify& notify() const { return m_notify; }

private:
    Path m_data_folder;
    Notify m_notify;
    StoreSetting m_setting;
    Results m_results;
    Attachments m_attachments;
};

} // namespace kansosen
