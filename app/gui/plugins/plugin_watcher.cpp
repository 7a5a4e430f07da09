#include "gui/plugins/plugin_watcher.hpp"

#include "core/base/files.hpp"
#include "core/loading/library_loader.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

PluginWatcher::PluginWatcher(Services& services, QObject* parent)
    : QObject(parent), m_services(services) {
    // A file that is being copied keeps changing, and is left alone until it stops.
    m_quiet.setInterval(std::chrono::milliseconds(400));
    m_quiet.setSingleShot(true);
    const auto awaitQuiet = [this] {
        watchFiles();
        m_quiet.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, awaitQuiet);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, awaitQuiet);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        m_services.attempt([this] { m_services.workspace.libraries().rescan(); });
        emit rescanned();
    });
    watchFiles();
}

// A folder's watch sees files come and go, but not grow.
void PluginWatcher::watchFiles() {
    const Path& data = m_services.workspace.data_folder();
    std::error_code unreachable;
    std::filesystem::create_directories(user_plugin_folder(data), unreachable);
    m_services.attempt([&] {
        for (const Path& folder : plugin_folders(data)) {
            if (folder != bundled_plugin_folder() && is_directory(folder, unreachable)) {
                m_watcher.addPath(qt(to_utf8(folder)));
                for (const Path& file : files_in(folder, library_extension())) {
                    m_watcher.addPath(qt(to_utf8(file)));
                }
            }
        }
    });
}

} // namespace kansosen::gui
