// Three squares of lines, with a tray above and below. The points are one unit apart.
#include "presentation.hpp"

namespace kansosen::morris {
namespace {

constexpr float margin = 0.3F; // For the coordinates.
constexpr float tray_depth = 0.56F;
constexpr float tray_room = 0.7F;
constexpr float board_width = 7 + 2 * margin;
constexpr float board_height = 7 + margin + 2 * tray_room;

// From a1, which is (0, 0).
Point place_of(int column, int row) {
    return {margin + 0.5F + static_cast<float>(column), tray_room + 6.5F - static_cast<float>(row)};
}

Point place_of(int point) {
    return place_of(point_names[point][0] - 'a', point_names[point][1] - '1');
}

// A standing mill is lit, since its pieces are safe.
void add_lines(const Board& board, View& view) {
    for (const Mill& mill : mills) {
        view.lines.push_back({place_of(mill[0]), place_of(mill[2]), 0.055F, KS_COLOR_INK});
    }
    for (const Mill& mill : mills) {
        if (fills(board.pieces[white], points_of(mill)) ||
            fills(board.pieces[black], points_of(mill))) {
            view.lines.push_back({place_of(mill[0]), place_of(mill[2]), 0.15F, KS_COLOR_HIGHLIGHT});
        }
    }
}

// The cell is invisible, and as large as a finger needs. A line of no length draws the dot.
void add_point(const Board& board, int point, View& view) {
    const Point place = place_of(point);
    view.lines.push_back({place, place, 0.2F, KS_COLOR_INK});
    Cell cell{.bounds = {place.x - 0.5F, place.y - 0.5F, 1, 1},
              .shape = KS_CELL_CIRCLE,
              .color = KS_COLOR_NONE,
              .target = point,
              .name = Text("{1}, empty", point_names[point])};
    if ((board.empty() & only(point)) == 0) {
        Piece piece = piece_of(board.has(white, point) ? white : black);
        piece.scale = 0.88F;
        cell.name = piece.owner == white ? Text("{1}, white piece", point_names[point])
                                         : Text("{1}, black piece", point_names[point]);
        cell.piece = std::move(piece);
    }
    view.cells.push_back(std::move(cell));
}

// The pieces in hand lie at the left, and those that the side has taken lie smaller at the right.
void add_tray(const Board& board, Seat seat, View& view) {
    const float y = seat == view.viewer ? board_height - tray_room + tray_depth / 2
                                        : tray_room - tray_depth / 2;
    const float first = place_of(0, 0).x;
    const float last = place_of(6, 0).x;
    view.lines.push_back({{first, y}, {last, y}, tray_depth, KS_COLOR_CELL_ALT});
    for (int slot = 0; slot < pieces_per_side; ++slot) {
        const float x = first + (last - first) * static_cast<float>(slot) / (pieces_per_side - 1);
        Cell cell{.bounds = {x - tray_depth / 2, y - tray_depth / 2, tray_depth, tray_depth},
                  .color = KS_COLOR_NONE};
        const bool is_in_hand = slot < board.in_hand[seat];
        if (is_in_hand || slot >= pieces_per_side - board.taken_by(seat)) {
            Piece piece = piece_of(is_in_hand ? seat : other(seat));
            piece.count = 1;
            piece.scale = is_in_hand ? 1 : 0.7F;
            cell.piece = std::move(piece);
        }
        view.cells.push_back(std::move(cell));
    }
}

void add_coordinates(View& view) {
    for (int index = 0; index < 7; ++index) {
        view.labels.push_back({.center = {place_of(index, 0).x, tray_room + 7 + margin / 4},
                               .height = 0.22F,
                               .text = static_cast<char>('a' + index)});
        view.labels.push_back(
            {.center = {0.65F * margin, place_of(0, index).y}, .height = 0.22F, .text = index + 1});
    }
}

Text status_of(const Board& board) {
    const Text side = board.turn == white ? Text("White") : Text("Black");
    if (board.is_placing() && !board.is_lost()) {
        const int count = board.in_hand[board.turn];
        return count == 1 ? Text("{1} has 1 piece left to place", side)
                          : Text("{1} has {2} pieces left to place", side, count);
    }
    return board.is_flying() ? Text("{1} has three pieces, and may fly", side) : Text();
}

} // namespace

// The wood is of a middle shade, so that both sides stand out on it.
std::vector<ks_color> palette() {
    return {
        {KS_COLOR_BOARD, 0xFFCF9F63, 0xFFBF8F55},    {KS_COLOR_CELL_ALT, 0xFFA87842, 0xFF986A38},
        {KS_COLOR_INK, 0xFF45290F, 0xFF3A220B},      {KS_COLOR_LABEL, 0xFF45290F, 0xFF3A220B},
        {KS_COLOR_SEAT_0, 0xFFFBF5E6, 0xFFF5EEDC},   {KS_COLOR_SEAT_1, 0xFF2A2421, 0xFF241F1C},
        {KS_COLOR_HIGHLIGHT, 0xFFA8281C, 0xFF9E2418}};
}

Piece piece_of(Seat seat) {
    return {.owner = seat, .shape = KS_PIECE_RINGED_DISC};
}

void draw_board(const Board& board, View& view) {
    view.width = board_width;
    view.height = board_height;
    add_lines(board, view);
    for (int point = 0; point < point_count; ++point) {
        add_point(board, point, view);
    }
    add_tray(board, white, view);
    add_tray(board, black, view);
    add_coordinates(view);
    view.status = status_of(board);
}

} // namespace kansosen::morris
