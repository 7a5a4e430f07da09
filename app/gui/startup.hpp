// What must be set up before the first window, shared by the app and its tests.
#pragma once

#include <QStringList>

class QQmlEngine;

namespace kansosen::gui {

// Before QGuiApplication is made.
void chooseGraphics();

// After it: logging, language and font.
void prepareApplication();

void prepareEngine(QQmlEngine& engine);

// Once the window is loaded. Each argument is a path or a URL.
void openArguments(QQmlEngine& engine, const QStringList& arguments);

} // namespace kansosen::gui
