// Stands a wide board upright for a narrow screen.
#pragma once

#include <kansosen/abi/game.h>
#include <kansosen/sdk/view.hpp>

namespace kansosen {

// Whether to turn the view in the room that an upright page has for it, in logical pixels.
bool is_better_turned(const ks_game& game, const View& view, float room_width, float room_height);

// A quarter turn clockwise. Cells keep their order and targets, and texts and pieces stay upright.
View turned_view(View view);

} // namespace kansosen
