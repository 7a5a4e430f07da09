// What Copy and Save give of a game on screen.
#pragma once

#include "core/record/game_formats.hpp"
#include "core/record/variations.hpp"

namespace kansosen {

// The native record is the whole game with its variations. Any other format has just `shown`, a
// line from the game's start, and the game's result only if that is all of the game. Throws Error
// if the format cannot hold it.
std::string write_shown(Record record, const Variations& variations, const LineOfPlay& shown,
                        std::string_view format);

} // namespace kansosen
