#pragma once

#include <string>

namespace kansosen::cli {

// Sets the first language that the environment asks for and that the program has. Call it before
// any thread starts.
void follow_system_language();

// Such as "ja-JP", on a system that keeps it elsewhere than in the environment. Otherwise empty.
std::string user_locale();

} // namespace kansosen::cli
