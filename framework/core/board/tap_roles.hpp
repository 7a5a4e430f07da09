// What follows from the roles of a move's taps.
#pragma once

#include <kansosen/sdk/taps.hpp>

namespace kansosen {

// Where the first piece that is picked up starts, and then each of its landings. Empty if none is.
std::vector<Target> route_of(const std::vector<Tap>& taps);

// Where the move leaves its piece, or else its last tap on the board. KS_NO_TARGET if it has none.
Target final_place_of(const std::vector<Tap>& taps);

// What is still to be shown of a move once its first `count` taps have been. A piece that has
// further to go starts from where it stands.
std::vector<Tap> taps_after(const std::vector<Tap>& taps, std::size_t count);

// How many pieces lie in a hand there. Zero for a piece in play, a heap or an empty cell.
std::uint32_t held_in(const Cell& cell);

// The board after `taps`, which are the first of a move that leads from `before` to `after`. A
// piece that was jumped stays until the move ends, and one that promotes still has its old face.
View half_moved_view(View before, const View& after, const std::vector<Tap>& taps);

} // namespace kansosen
