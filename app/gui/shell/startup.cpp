#include "gui/shell/startup.hpp"

#include "core/base/edition.hpp"
#include "core/base/logging.hpp"
#include "core/base/paths.hpp"
#include "gui/common/chosen_files.hpp"
#include "gui/device/android/android_device.hpp"
#include "gui/shell/app.hpp"
#include "gui/shell/language.hpp"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QStandardPaths>
#include <QSurfaceFormat>

Q_IMPORT_QML_PLUGIN(KansosenPlugin)
Q_IMPORT_QML_PLUGIN(Kansosen_BoardPlugin)

namespace kansosen::gui {
namespace {

bool lacksGraphicsHardware() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return QDir("/dev/dri").entryList({"renderD*"}, QDir::System).isEmpty() &&
           !QFile::exists("/dev/nvidiactl") && !QFile::exists("/dev/dxg");
#else
    return false;
#endif
}

// For a package that cannot ask the system to install them.
void addBundledFonts() {
    const QDir folder(QGuiApplication::applicationDirPath() + "/../share/kansosen/fonts");
    for (const QString& name : folder.entryList(QDir::Files)) {
        QFontDatabase::addApplicationFont(folder.filePath(name));
    }
}

QtMessageHandler earlierMessageHandler = nullptr;

void logQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    const bool isProblem = type != QtDebugMsg && type != QtInfoMsg;
    write_log(isProblem ? KS_LOG_WARNING : KS_LOG_DEBUG, message.toStdString());
    earlierMessageHandler(type, context, message);
}

// What is opened may be of a game that is not loaded yet.
void afterProbes(App& app, const std::function<void()>& open) {
    if (app.workspace().libraries().is_probing()) {
        QObject::connect(app.plugins(), &PluginsController::probed, &app, open,
                         Qt::SingleShotConnection);
    } else {
        open();
    }
}

} // namespace

void chooseGraphics() {
    // Emulated OpenGL is far slower and larger than Qt's own rasteriser, which draws all we use.
    if (lacksGraphicsHardware() && !qEnvironmentVariableIsSet("QT_QUICK_BACKEND") &&
        !qEnvironmentVariableIsSet("QSG_RHI_BACKEND")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION")) {
            qputenv("QT_XCB_GL_INTEGRATION", "none");
        }
        return;
    }
    // Icons are vector shapes, which only multisampling smooths.
    QSurfaceFormat format;
    format.setSamples(4);
    QSurfaceFormat::setDefaultFormat(format);
}

void prepareApplication() {
    QGuiApplication::setApplicationName("Kansosen");
    QGuiApplication::setApplicationVersion(KANSOSEN_VERSION);
    if (is_mobile() && qEnvironmentVariableIsEmpty("KANSOSEN_DATA_DIR")) {
        qputenv("KANSOSEN_DATA_DIR", QFile::encodeName(QStandardPaths::writableLocation(
                                         QStandardPaths::AppLocalDataLocation)));
    }
    QGuiApplication::setDesktopFileName("org.kansosen.Kansosen");
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/Kansosen/icon.png"));
    start_logging(default_data_folder(), "kansosen");
    earlierMessageHandler = qInstallMessageHandler(&logQtMessage);

#ifdef Q_OS_ANDROID
    attachToAndroid();
#endif
    addBundledFonts();
    applyLanguage(storedLanguagePreference());
    QQuickStyle::setStyle("Basic");
}

void prepareEngine(QQmlEngine& engine) {
    engine.addImportPath("qrc:/qt/qml");
}

QQuickWindow* loadWindow(QQmlApplicationEngine& engine) {
    engine.load(QUrl("qrc:/qt/qml/Kansosen/Main.qml"));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

App* appOf(QQmlEngine& engine) {
    return engine.singletonInstance<App*>(qmlTypeId("Kansosen", 1, 0, "App"));
}

QList<QUrl> filesOfArguments(const QStringList& arguments) {
    QList<QUrl> files;
    std::ranges::transform(arguments, std::back_inserter(files), &urlOfArgument);
    return files;
}

void openFiles(QQmlEngine& engine, const QList<QUrl>& files) {
    appOf(engine)->inbox()->addFiles(files);
}

void openMatch(QQmlEngine& engine, const Match& match) {
    App* app = appOf(engine);
    afterProbes(*app, [app, match = match] { emit app->home()->matchWanted(match); });
}

} // namespace kansosen::gui
