// `kansosen --self-test`: shows that an installed copy works, by playing every game in its window.
#pragma once

class QQmlApplicationEngine;

namespace kansosen::gui {

// Loads the window and runs the event loop. The app must have an empty data folder. Scripts read
// the report, so it is always in English, and its last line begins "Self-test passed" or
// "Self-test failed". Answers the exit status.
int runSelfTest(QQmlApplicationEngine& engine);

} // namespace kansosen::gui
