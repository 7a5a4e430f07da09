// Chooses how to search a game, and learns an evaluation if that needs one.
#pragma once

#include "general/knowledge/knowledge.hpp"

namespace kansosen::general {

// Depends on the game and its start alone, and is worked out once in a process. If the meter is
// interrupted, the answer rests on the games so far, and the next call goes on from there.
// Any thread.
Knowledge knowledge_of(const ks_game& game, const std::string& start, Meter& meter);

} // namespace kansosen::general
