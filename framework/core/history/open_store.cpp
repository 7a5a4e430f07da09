#include "core/history/open_store.hpp"

namespace kansosen {
namespace {

// Null if it is not installed.
const ks_store* chosen_table(const StoreSetting& setting) {
    const std::vector<Store>& stores = setting.plugins.stores();
    const auto found = std::ranges::find(stores, setting.store_id, &Store::id);
    return found != stores.end() ? &found->table() : nullptr;
}

} // namespace

OpenStore::OpenStore(Path data_folder, const Notify& notify)
    : m_data_folder(std::move(data_folder)), m_notify(notify),
      m_results(
          [this](std::uint32_t flags) {
              return StoreConnection(plugins().store(m_setting.store_id), m_data_folder,
                                     m_setting.options, flags);
          },
          notify),
      m_attachments(m_results, notify) {}

void OpenStore::follow(StoreSetting setting) {
    if (chosen_table(setting) != chosen_table(m_setting) || setting.options != m_setting.options) {
        m_results.close();
    }
    m_setting = std::move(setting);
}

} // namespace kansosen
