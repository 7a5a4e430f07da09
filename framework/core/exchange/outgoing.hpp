// What Copy and Save give of a game on screen.
#pragma once

#include "core/record/game_formats.hpp"
#include "core/record/variations.hpp"

namespace kansosen {

// The whole game with its result, and its variations and comments if the format holds any. If
// `shown` is another line from the game's start, any format but the native record has just that.
// Throws Error if the format cannot hold it.
std::string write_shown(Record record, const Variations& variations, const LineOfPlay& shown,
                        std::string_view format);

} // namespace kansosen
