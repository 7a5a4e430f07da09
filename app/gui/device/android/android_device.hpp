#pragma once

namespace kansosen::gui {

// Makes Device::current() Android's. Once, after QGuiApplication is made.
void attachToAndroid();

} // namespace kansosen::gui
