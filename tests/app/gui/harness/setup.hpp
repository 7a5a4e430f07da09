#pragma once

#include "app/gui/harness/desktop.hpp"
#include "app/gui/harness/harness.hpp"
#include "app/gui/harness/stats_server.hpp"
#include "core/base/files.hpp"
#include "gui/shell/startup.hpp"

#include <QQmlContext>
#include <QQmlEngine>
#include <QRegularExpression>

namespace kansosen::test {

// Starts the tests as main() starts the app, but with a data folder of their own.
class Setup : public QObject {
    Q_OBJECT

public:
    Setup() {
        qputenv("KANSOSEN_DATA_DIR", m_data.c_str());
        qputenv("LANGUAGE", qEnvironmentVariable("KANSOSEN_TEST_LANGUAGE", "en").toUtf8());
        gui::chooseGraphics();
        if (qEnvironmentVariableIsSet("KANSOSEN_TEST_FOLDER")) {
            startFromCopyOf(qEnvironmentVariable("KANSOSEN_TEST_FOLDER").toStdString());
        }
    }

public slots:
    void applicationAvailable() {
        gui::prepareApplication();
        m_harness = std::make_unique<Harness>(m_data);
    }

    void qmlEngineAvailable(QQmlEngine* engine) {
        gui::prepareEngine(*engine);
        engine->rootContext()->setContextProperty("harness", m_harness.get());
        engine->rootContext()->setContextProperty("statsServer", &m_statsServer);
        auto* desktop = new Desktop(*engine);
        engine->rootContext()->setContextProperty("desktop", desktop);
        engine->rootContext()->setContextProperty("phone", desktop->phone());
        connect(engine, &QQmlEngine::warnings, this, [this](const QList<QQmlError>& warnings) {
            for (const QQmlError& warning : warnings) {
                m_harness->addWarning(warning.toString());
            }
        });
    }

private:
    // The copy shares with a server of the test's own, never with the address that it held.
    void startFromCopyOf(const Path& folder) {
        std::filesystem::copy(folder, m_data, std::filesystem::copy_options::recursive);
        const Path file = m_data / "preferences.json";
        QString preferences = QString::fromStdString(read_file(file, 1U << 20U));
        preferences.replace(QRegularExpression("https?://[^\"]*"), m_statsServer.start());
        write_file_atomically(file, preferences.toStdString());
    }

    TemporaryFolder m_folder;
    // A benchmark brings its own data.
    Path m_data =
        qEnvironmentVariable("KANSOSEN_BENCHMARK_DATA", m_folder.path().c_str()).toStdString();
    std::unique_ptr<Harness> m_harness;
    StatsServerControl m_statsServer;
};

} // namespace kansosen::test
