// Windows brings a window forward only with the leave of the program that the user has just
// started. That one may be about to hand over to a copy that is running.
#include <windows.h>

namespace {

[[gnu::constructor]] void let_running_copy_come_forward() {
    AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace
