#pragma once

#include "core/record/match.hpp"

namespace kansosen {

// For a record that does not replay: the game up to its first illegal move, without an ending. None
// if not even its first move can be played.
std::optional<Match> sound_part(const Game& game, Record record);

} // namespace kansosen
