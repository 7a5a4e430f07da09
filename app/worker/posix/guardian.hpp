#pragma once

namespace kansosen::worker {

// Splits the process in two, and returns only in the child. The parent runs no plugin, so nothing
// can stop it from killing the child, and all that the child has started, when standard input
// closes. If the child ends first, the parent clears up after it and then ends in the same way.
void continue_under_guard();

} // namespace kansosen::worker
