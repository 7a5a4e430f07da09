#include "gui/shell/self_test.hpp"
#include "gui/shell/startup.hpp"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QTemporaryDir>

#include <optional>

int main(int argc, char* argv[]) {
    kansosen::gui::chooseGraphics();
    const QGuiApplication application(argc, argv);
    // The parser needs the language, and by then the log has begun in the data folder.
    std::optional<QTemporaryDir> selfTestData;
    if (QGuiApplication::arguments().contains("--self-test")) {
        if (!selfTestData.emplace().isValid()) {
            qCritical("Self-test failed: There is no temporary folder. %s",
                      qUtf8Printable(selfTestData->errorString()));
            return EXIT_FAILURE;
        }
        qputenv("KANSOSEN_DATA_DIR", QFile::encodeName(selfTestData->path()));
    }
    kansosen::gui::prepareApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QGuiApplication::translate("main", "Play board games, and learn from them afterwards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"self-test",
         QGuiApplication::translate(
             "main", "Play each game once, apart from your data, and report whether all works.")});
    parser.addPositionalArgument(
        "files", QGuiApplication::translate("main", "Files of games to review."), "[FILE...]");
    parser.process(application);

    QQmlApplicationEngine engine;
    kansosen::gui::prepareEngine(engine);
    if (selfTestData) {
        return kansosen::gui::runSelfTest(engine);
    }
    if (kansosen::gui::loadWindow(engine) == nullptr) {
        return EXIT_FAILURE;
    }
    kansosen::gui::openArguments(engine, parser.positionalArguments());
    return QGuiApplication::exec();
}
