// The way to the stats store, which may be slow or far away. Work runs in order on the store's own
// thread, and is given the OpenStore. It must own whatever else it uses.
#pragma once

#include "core/history/open_store.hpp"
#include "core/loading/plugin_choices.hpp"

namespace kansosen {

// The owner's thread only. WorkQueue describes the calls.
class StoreQueue {
    template <class Work> auto with_store(Work work) {
        return [this, setting = current_setting(), work = std::move(work)]() mutable {
            m_store.follow(std::move(setting));
            return work(m_store);
        };
    }

public:
    StoreQueue(Path data_folder, const PluginChoices& choices, const Notify& notify,
               Dispatcher to_owner);

    template <class Work> void post(Work work) { m_queue.post(with_store(std::move(work))); }

    template <class Work, class Then> void ask(Recipient& recipient, Work work, Then then) {
        m_queue.ask(recipient, with_store(std::move(work)), std::move(then));
    }

    template <class Work, class Then> void change(Recipient& recipient, Work work, Then then) {
        m_queue.change(recipient, with_store(std::move(work)), std::move(then));
    }

    template <class Work> auto wait_for(Work work) {
        return m_queue.wait_for(with_store(std::move(work)));
    }

    void wait_until_idle() { m_queue.wait_until_idle(); }

    // A call that posts the work, for another thread to make when its own part is done.
    template <class Work> std::function<void()> poster_of(Work work) {
        return [this, bound = with_store(std::move(work))] { m_queue.post(bound); };
    }

private:
    [[nodiscard]] StoreSetting current_setting() const;

    const PluginChoices& m_choices;
    OpenStore m_store;
    WorkQueue m_queue; // Last, so that its work ends before the store closes.
};

} // namespace kansosen
