// What must be set up before the first window, shared by the app and its tests.
#pragma once

class QQmlEngine;

namespace kansosen::gui {

// Before QGuiApplication is made.
void chooseGraphics();

// After it: logging, language and font.
void prepareApplication();

void prepareEngine(QQmlEngine& engine);

} // namespace kansosen::gui
