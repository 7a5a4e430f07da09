// Turns and mirrors a view: to stand a wide board upright on a narrow screen, or as a player asks.
#pragma once

#include <kansosen/abi/game.h>
#include <kansosen/sdk/view.hpp>

namespace kansosen {

// One of the eight ways in which a board can lie. The axes are swapped before any mirroring.
struct Turning {
    bool swaps_axes = false;
    bool swaps_left_and_right = false;
    bool swaps_top_and_bottom = false;

    // This, and then `next` as the board is seen by then.
    [[nodiscard]] Turning then(Turning next) const;

    bool operator==(const Turning&) const = default;
};

inline constexpr Turning quarter_turn{.swaps_axes = true,
                                      .swaps_left_and_right = true}; // Clockwise.

// Whether to turn the view in the room that an upright page has for it, in logical pixels.
bool is_better_turned(const ks_game& game, const View& view, float room_width, float room_height);

// Cells keep their order and targets, and texts stay upright. So do pieces, unless they face a way.
View turned_view(View view, Turning turning = quarter_turn);

} // namespace kansosen
