#pragma once

namespace kansosen::cli {

// Sets the first language that the environment asks for and that the program has. Call it before
// any thread starts.
void follow_system_language();

} // namespace kansosen::cli
