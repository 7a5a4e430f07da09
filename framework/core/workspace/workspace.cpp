#include "core/workspace/workspace.hpp"

#include "core/base/logging.hpp"

namespace kansosen {
namespace {

Notify logged(Notify notify) {
    return [tell = std::move(notify)](const std::string& message) {
        write_log(KS_LOG_WARNING, message);
        tell(message);
    };
}

Dispatcher guarded(const Dispatcher& to_owner, const std::weak_ptr<Notify>& listener) {
    if (!to_owner) {
        return {};
    }
    return [to_owner, listener](std::function<void()> work) {
        to_owner([listener, work = std::move(work)] {
            if (const std::shared_ptr<Notify> tell = listener.lock()) {
                try {
                    work();
                } catch (const std::exception& failure) {
                    (*tell)(message_of(failure));
                }
            }
        });
    };
}

Notify from_any_thread(const Notify& tell, const Dispatcher& to_owner) {
    return [tell, to_owner, owner = std::this_thread::get_id()](const std::string& message) {
        if (!to_owner || std::this_thread::get_id() == owner) {
            tell(message);
        } else {
            to_owner([tell, message] { tell(message); });
        }
    };
}

} // namespace

Workspace::Workspace(Path data_folder, Notify notify, Program program, const Dispatcher& to_owner)
    : m_data_folder(std::move(data_folder)),
      m_tell(std::make_shared<Notify>(logged(std::move(notify)))),
      m_to_owner(guarded(to_owner, m_tell)), m_notify(from_any_thread(*m_tell, m_to_owner)),
      m_disk(m_to_owner), m_preferences(m_data_folder / "preferences.json", m_notify, m_disk),
      m_libraries(m_data_folder, m_preferences, m_notify, program, m_disk, m_to_owner),
      m_choices(plugins(), m_preferences), m_store(m_data_folder, m_choices, m_notify, m_to_owner),
      m_keeper(m_data_folder, plugins(), m_preferences, m_disk, m_store, m_notify) {}

// The disk's queue hands finished games to the store's, so it goes first.
Workspace::~Workspace() {
    m_disk.wait_until_idle();
    m_keeper.rescue_results();
    m_store.wait_until_idle();
}

} // namespace kansosen
