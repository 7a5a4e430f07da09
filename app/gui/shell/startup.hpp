// What must be set up before the first window, shared by the app and its tests.
#pragma once

#include <QStringList>
#include <QUrl>

class QQmlApplicationEngine;
class QQmlEngine;
class QQuickWindow;

namespace kansosen {
class Match;
} // namespace kansosen

namespace kansosen::gui {

class App;

// Before QGuiApplication is made.
void chooseGraphics();

// After it: logging, language and font.
void prepareApplication();

void prepareEngine(QQmlEngine& engine);

// Null if it fails.
QQuickWindow* loadWindow(QQmlApplicationEngine& engine);

App* appOf(QQmlEngine& engine);

// Each argument is a path or a URL.
QList<QUrl> filesOfArguments(const QStringList& arguments);

// Once the window is loaded.
void openFiles(QQmlEngine& engine, const QList<QUrl>& files);
void openMatch(QQmlEngine& engine, const Match& match);

} // namespace kansosen::gui
