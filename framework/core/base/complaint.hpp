// A problem that may keep coming back, of which the user is told once until it has been mended.
#pragma once

#include "core/base/event_queue.hpp"
#include "core/base/language.hpp"

#include <kansosen/sdk/error.hpp>

namespace kansosen {

// One thread at a time.
class Complaint {
public:
    // Gives the sentences for the user, from the failure's cause.
    using Wording = Text (*)(const Text& cause);

    Complaint(Notify notify, Wording wording) : m_notify(std::move(notify)), m_wording(wording) {}

    // False if the work threw Error.
    bool attempt(const std::function<void()>& work) {
        try {
            work();
            m_is_made = false;
            return true;
        } catch (const Error& failure) {
            if (!std::exchange(m_is_made, true)) {
                m_notify(localised(m_wording(failure.cause())));
            }
            return false;
        }
    }

private:
    Notify m_notify;
    Wording m_wording;
    bool m_is_made = false;
};

} // namespace kansosen
