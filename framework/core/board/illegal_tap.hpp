// What a player is told about a tap that makes no move.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

// One line: the game's own reason, or else one that holds in any game. `taps` are those of the move
// so far, and then the one that was refused.
std::string illegal_tap_reason(const Position& position, const std::vector<Target>& taps);

} // namespace kansosen
