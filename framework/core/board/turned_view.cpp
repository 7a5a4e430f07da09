#include "core/board/turned_view.hpp"

namespace kansosen {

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

View turned_view(View view) {
    const auto turned = [](Point point, float height) { return Point{height - point.y, point.x}; };
    for (Cell& cell : view.cells) {
        const Rect old = cell.bounds;
        cell.bounds = {view.height - old.y - old.height, old.x, old.height, old.width};
        for (Point& corner : cell.points) {
            corner = turned(corner, 1);
        }
        if (cell.piece) {
            cell.piece->entry = turned(cell.piece->entry, 0);
        }
    }
    for (Line& line : view.lines) {
        line.from = turned(line.from, view.height);
        line.to = turned(line.to, view.height);
    }
    for (Label& label : view.labels) {
        label.center = turned(label.center, view.height);
    }
    std::swap(view.width, view.height);
    return view;
}

} // namespace kansosen
