#pragma once

#include "gui/common/services.hpp"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace kansosen::gui {

// Rescans the plugin folders when their files change, after probing new ones on another thread.
class PluginWatcher : public QObject {
    Q_OBJECT

public:
    PluginWatcher(Services& services, QObject* parent);

signals:
    void rescanned();

private:
    void watchFiles();
    void probe();

    Services& m_services;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QThreadPool m_prober; // Last, so that its work ends before anything else is destroyed.
};

} // namespace kansosen::gui
