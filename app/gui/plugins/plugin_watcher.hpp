#pragma once

#include "gui/common/services.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

namespace kansosen::gui {

// Rescans the plugin folders when their files change.
class PluginWatcher : public QObject {
    Q_OBJECT

public:
    PluginWatcher(Services& services, QObject* parent);

signals:
    void rescanned();

private:
    void watchFiles();

    Services& m_services;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace kansosen::gui
