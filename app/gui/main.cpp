#include "gui/startup.hpp"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char* argv[]) {
    kansosen::gui::chooseGraphics();
    const QGuiApplication application(argc, argv);
    kansosen::gui::prepareApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QGuiApplication::translate("main", "Play board games, and learn from them afterwards."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", QGuiApplication::translate("main", "Files of games to review."), "[FILE...]");
    parser.process(application);

    QQmlApplicationEngine engine;
    kansosen::gui::prepareEngine(engine);
    engine.load(QUrl("qrc:/qt/qml/Kansosen/Main.qml"));
    if (engine.rootObjects().isEmpty()) {
        return EXIT_FAILURE;
    }
    kansosen::gui::openArguments(engine, parser.positionalArguments());
    return QGuiApplication::exec();
}
