#include "core/base/edition.hpp"
#include "core/base/language.hpp"
#include "core/base/paths.hpp"
#include "core/worker/crash_watch.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/device/handover.hpp"
#include "gui/shell/preview.hpp"
#include "gui/shell/self_test.hpp"
#include "gui/shell/startup.hpp"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>
#include <optional>
#include <span>

namespace kansosen::gui {
namespace {

// For what must be known before the parser can run, since that needs the application and the
// language, and by then the log has begun in the data folder.
bool isGiven(std::span<char*> arguments, const std::string& option) {
    return std::ranges::any_of(arguments, [&](std::string_view argument) {
        return argument == option || argument.starts_with(option + "=");
    });
}

void declareArguments(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        QGuiApplication::translate("main", "Play board games, and learn from them afterwards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"self-test",
         QGuiApplication::translate(
             "main", "Play each game once, apart from your data, and report whether all works.")});
    parser.addOption({"new-copy", QGuiApplication::translate(
                                      "main", "Start another copy, even if Kansosen is running.")});
    declarePreviewOptions(parser);
    parser.addPositionalArgument(
        "files", QGuiApplication::translate("main", "Files of games to review."), "[FILE...]");
}

void bringForward(QWindow& window) {
    window.setWindowStates(window.windowStates() & ~Qt::WindowMinimized);
    window.raise();
    window.requestActivate();
}

int runApp(const QCommandLineParser& parser) {
    checkPreviewOptions(parser);
    if (parser.isSet("picture")) {
        writePicture(parser);
        return EXIT_SUCCESS;
    }
    const QList<QUrl> files = filesOfArguments(parser.positionalArguments());
    std::optional<Handover> handover;
    if (!is_mobile() && !parser.isSet("self-test") && !parser.isSet("try")) {
        handover.emplace(qt(to_utf8(default_data_folder())));
        if (!parser.isSet("new-copy") && handover->pass(files)) {
            // Its window may be on another screen, or be that of an older build.
            QTextStream(stderr) << QGuiApplication::translate(
                                       "main", "Kansosen is already running, so its window is "
                                               "used. To start another copy, add --new-copy.")
                                << Qt::endl;
            return EXIT_SUCCESS;
        }
    }
    const std::optional<Match> tried = parser.isSet("try") ? prepareTry(parser) : std::nullopt;
    QQmlApplicationEngine engine;
    prepareEngine(engine);
    if (parser.isSet("self-test")) {
        return runSelfTest(engine);
    }
    QQuickWindow* window = loadWindow(engine);
    if (window == nullptr) {
        return EXIT_FAILURE;
    }
    if (handover) {
        QObject::connect(&*handover, &Handover::received, window, [&](const QList<QUrl>& passed) {
            bringForward(*window);
            openFiles(engine, passed);
        });
    }
    if (parser.isSet("try")) {
        exit_on_crashes(); // No next start will read the scratch folder's crash notice.
    }
    if (tried) {
        openMatch(engine, *tried);
    }
    openFiles(engine, files);
    return QGuiApplication::exec();
}

} // namespace
} // namespace kansosen::gui

int main(int argc, char* argv[]) {
    using namespace kansosen::gui;
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const bool testsItself = isGiven(arguments, "--self-test");
    const bool draws = isGiven(arguments, "--picture");
    const bool leavesDataAlone = testsItself || draws || isGiven(arguments, "--try");
    if (draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    chooseGraphics();
    const QGuiApplication application(argc, argv);
    std::optional<QTemporaryDir> scratchData;
    if (leavesDataAlone) {
        if (!scratchData.emplace().isValid()) {
            qCritical("%sThere is no temporary folder. %s", testsItself ? "Self-test failed: " : "",
                      qUtf8Printable(scratchData->errorString()));
            return EXIT_FAILURE;
        }
        qputenv("KANSOSEN_DATA_DIR", QFile::encodeName(scratchData->path()));
    }
    prepareApplication();

    QCommandLineParser parser;
    declareArguments(parser);
    // Otherwise the parser would end the process, and the scratch folder would stay.
    if (!parser.parse(QGuiApplication::arguments()) || parser.isSet("help") ||
        parser.isSet("version")) {
        scratchData.reset();
    }
    parser.process(application);
    try {
        return runApp(parser);
    } catch (const std::exception& failure) {
        QTextStream(stderr) << qt(kansosen::message_of(failure)) << Qt::endl;
        return EXIT_FAILURE;
    }
}
