// A game's refusal/1 table, as the host uses it.
#pragma once

#include <kansosen/abi/refusal.h>
#include <kansosen/sdk/position.hpp>

namespace kansosen {

// The game's words for why the last tap makes no move, in the process's language. Empty if it has
// none. The taps are as abi/refusal.h describes them. Throws GameFault.
std::string own_refusal(const Position& position, const std::vector<Target>& taps);

} // namespace kansosen
