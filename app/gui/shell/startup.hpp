// What must be set up before the first window, shared by the app and its tests.
#pragma once

#include <QStringList>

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

// Once the window is loaded. Each argument is a path or a URL.
void openArguments(QQmlEngine& engine, const QStringList& arguments);
void openMatch(QQmlEngine& engine, const Match& match);

} // namespace kansosen::gui
