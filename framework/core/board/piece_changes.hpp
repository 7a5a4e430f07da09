// What happened to the pieces between two views, for animation.
#pragma once

#include <kansosen/sdk/taps.hpp>

namespace kansosen {

enum class ChangeKind { appear, flip, slide, leave, recount, carry };

struct PieceChange {
    ChangeKind kind = ChangeKind::appear;
    std::size_t cell = 0; // Where the piece ends up, or was last.
    // The centres that the piece passes, from first to last. Just one if it stays in place.
    std::vector<Point> path{};
    float delay = 0;        // From 0 for the first to start to 1 for the last.
    std::size_t source = 0; // Where a slide or a carry starts. Either end of a slide may be a hand.
    std::uint32_t count = 0; // Of a carry's counters.
};

// Whether they look alike. `entry` is left out: it only says how a piece arrived.
bool same_piece(const std::optional<Piece>& a, const std::optional<Piece>& b);

// Whether two views list the same cells in the same places, as those of one game and seat do.
bool same_layout(const View& a, const View& b);

// `taps` are those of the move between the views, which was taken back if `backwards`. A cell may
// have two changes: a captured piece leaves as another slides in. Slides and carries come last, to
// be drawn on top. Empty unless the views have the same layout.
std::vector<PieceChange> piece_changes(const View& before, const View& after,
                                       const std::vector<Tap>& taps, bool backwards);

} // namespace kansosen
