#include "core/history/store_queue.hpp"

#include "core/worker/crash_watch.hpp"

namespace kansosen {

StoreQueue::StoreQueue(Path data_folder, const PluginChoices& choices, const Notify& notify,
                       Dispatcher to_owner)
    : m_choices(choices), m_store(std::move(data_folder), notify), m_queue(std::move(to_owner)) {
    m_queue.post(&watch_thread_for_overflow);
}

StoreSetting StoreQueue::current_setting() const {
    StoreSetting setting{.plugins = m_choices.plugins(), .store_id = m_choices.store_id()};
    for (const Store& store : setting.plugins.stores()) {
        if (store.id() == setting.store_id) {
            setting.options = m_choices.options_for(store);
        }
    }
    return setting;
}

} // namespace kansosen
