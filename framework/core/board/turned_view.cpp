#include "core/board/turned_view.hpp"

#include <cmath>

namespace kansosen {
namespace {

// Within a frame that reaches from the origin to `size`.
Rect turned_rect(Rect rect, Turning turning, Point size) {
    if (turning.swaps_axes) {
        rect = {rect.y, rect.x, rect.height, rect.width};
        std::swap(size.x, size.y);
    }
    if (turning.swaps_left_and_right) {
        rect.x = size.x - rect.x - rect.width;
    }
    if (turning.swaps_top_and_bottom) {
        rect.y = size.y - rect.y - rect.height;
    }
    return rect;
}

Point turned_point(Point point, Turning turning, Point size) {
    const Rect turned = turned_rect({point.x, point.y, 0, 0}, turning, size);
    return {turned.x, turned.y};
}

void turn_piece(Piece& piece, Turning turning) {
    piece.entry = turned_point(piece.entry, turning, {0, 0});
    if (piece.facing) {
        float degrees = turning.swaps_axes ? 270 - *piece.facing : *piece.facing;
        degrees = turning.swaps_left_and_right ? -degrees : degrees;
        degrees = turning.swaps_top_and_bottom ? 180 - degrees : degrees;
        piece.facing = std::fmod(degrees + 720, 360.0F);
    }
}

} // namespace

Turning Turning::then(Turning next) const {
    const bool across = next.swaps_axes ? swaps_top_and_bottom : swaps_left_and_right;
    const bool down = next.swaps_axes ? swaps_left_and_right : swaps_top_and_bottom;
    return {swaps_axes != next.swaps_axes, across != next.swaps_left_and_right,
            down != next.swaps_top_and_bottom};
}

bool is_better_turned(const ks_game& game, const View& view, float room_width, float room_height) {
    constexpr float widest_phone = 600;
    constexpr float least_aspect = 1.25F; // A squarer board could gain little on any screen.
    // Pages leave their boards different heights. Allowing a slight loss lets a board stand the
    // same way in a game and in its review.
    constexpr float least_scale = 0.95F;
    if ((game.flags & KS_GAME_TURNABLE) == 0 || room_width <= 0 || room_width > widest_phone ||
        view.width < least_aspect * view.height) {
        return false;
    }
    const float lying = std::min(room_width / view.width, room_height / view.height);
    const float upright = std::min(room_width / view.height, room_height / view.width);
    return upright > least_scale * lying;
}

View turned_view(View view, Turning turning) {
    const Point size{view.width, view.height};
    for (Cell& cell : view.cells) {
        cell.bounds = turned_rect(cell.bounds, turning, size);
        for (Point& corner : cell.points) {
            corner = turned_point(corner, turning, {1, 1});
        }
        if (cell.piece) {
            turn_piece(*cell.piece, turning);
        }
    }
    for (Line& line : view.lines) {
        line.from = turned_point(line.from, turning, size);
        line.to = turned_point(line.to, turning, size);
    }
    for (Label& label : view.labels) {
        label.center = turned_point(label.center, turning, size);
    }
    if (turning.swaps_axes) {
        std::swap(view.width, view.height);
    }
    return view;
}

} // namespace kansosen
