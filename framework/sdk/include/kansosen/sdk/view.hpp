// What a game draws its board with. abi/view.h explains each field; grid.hpp lays out a grid.
#pragma once

#include "../abi/view.h"
#include "text.hpp"

#include <optional>

namespace kansosen {

using Seat = ks_seat;
using Target = ks_target;
using Point = ks_point;
using Rect = ks_rect;

inline constexpr Seat nobody = KS_NOBODY;

constexpr Seat other(Seat seat) {
    return 1 - seat;
}

constexpr Point center_of(const Rect& rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

struct Figure {
    std::string path{}; // SVG path data, within the square from (0, 0) to (100, 100).
    ks_color_role fill = KS_COLOR_AUTO;
    ks_color_role stroke = KS_COLOR_AUTO;
    float stroke_width = 0;

    bool operator==(const Figure&) const = default;
};

struct Piece {
    Seat owner = nobody;
    ks_piece_shape shape = KS_PIECE_DISC;
    std::uint32_t count = 0;
    std::string label{};
    std::vector<Point> points{};
    Point entry{};
    std::vector<Figure> figures{};
    std::optional<float> facing{}; // Degrees clockwise. Without it the piece always stands upright.
    float scale = 1;
    ks_color_role color = KS_COLOR_AUTO;
    ks_color_role label_color = KS_COLOR_AUTO;
    float label_scale = 1;
};

struct Cell {
    Rect bounds{};
    ks_cell_shape shape = KS_CELL_RECTANGLE;
    std::vector<Point> points{};
    float corner_radius = 0;
    ks_color_role color = KS_COLOR_CELL;
    Target target = KS_NO_TARGET;
    bool anchor = false;
    std::string text{};
    Text name{};
    std::optional<Piece> piece{};
};

struct Line {
    Point from{};
    Point to{};
    float width = 0.1F;
    ks_color_role color = KS_COLOR_HIGHLIGHT;
    bool animated = false;
};

struct Label {
    Point center{};
    float height = 0.25F;
    Text text{};
    ks_color_role color = KS_COLOR_LABEL;
};

struct View {
    Seat viewer = 0; // Whose side the board is seen from.
    float width = 1;
    float height = 1;
    std::vector<Cell> cells{};
    std::vector<Line> lines{};
    std::vector<Label> labels{};
    Text status{}; // One line about the position, such as "Check".
};

} // namespace kansosen
