#pragma once

#include "core/base/event_queue.hpp"

#include <QObject>

namespace kansosen::gui {

// Runs work on the object's thread, unless the object has gone by then. The work must not throw.
inline Dispatcher dispatcherTo(QObject* object) {
    return [object](std::function<void()> work) {
        QMetaObject::invokeMethod(object, std::move(work), Qt::QueuedConnection);
    };
}

} // namespace kansosen::gui
