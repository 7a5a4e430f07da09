#include "core/base/language.hpp"
#include "core/worker/crash_watch.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/shell/preview.hpp"
#include "gui/shell/self_test.hpp"
#include "gui/shell/startup.hpp"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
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
    declarePreviewOptions(parser);
    parser.addPositionalArgument(
        "files", QGuiApplication::translate("main", "Files of games to review."), "[FILE...]");
}

int runApp(const QCommandLineParser& parser) {
    checkPreviewOptions(parser);
    if (parser.isSet("picture")) {
        writePicture(parser);
        return EXIT_SUCCESS;
    }
    const std::optional<Match> tried = parser.isSet("try") ? prepareTry(parser) : std::nullopt;
    QQmlApplicationEngine engine;
    prepareEngine(engine);
    if (parser.isSet("self-test")) {
        return runSelfTest(engine);
    }
    if (loadWindow(engine) == nullptr) {
        return EXIT_FAILURE;
    }
    if (parser.isSet("try")) {
        exit_on_crashes(); // No next start will read the scratch folder's crash notice.
    }
    if (tried) {
        openMatch(engine, *tried);
    }
    openArguments(engine, parser.positionalArguments());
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
