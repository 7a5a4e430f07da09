// Two rows of pits with a store at each end. Each side is one piece of wood, and the two interlock.
#include "presentation.hpp"

#include <cmath>
#include <numbers>

namespace kansosen::kalah {
namespace {

constexpr std::array<ks_color_role, 2> tray_colors{KS_COLOR_SEAT_0, KS_COLOR_SEAT_1};
constexpr std::array<ks_color_role, 2> hollow_colors{KS_COLOR_CELL, KS_COLOR_CELL_ALT};
constexpr std::array<ks_color_role, 2> engraving_colors{KS_COLOR_CUSTOM, KS_COLOR_LABEL};

// Pits are one unit apart.
constexpr float board_width = 8.3F;
constexpr float board_height = 4.9F;
constexpr float end_radius = 0.8F;
constexpr float seam = 0.02F;      // Half of the gap between the trays.
constexpr float end_width = 1.15F; // Of the part of a tray that holds its store.
constexpr float pit_width = 0.86F;
constexpr float pit_length = 1.72F;
constexpr float pit_top = 2.63F;
constexpr float engraving_y = 4.66F;
constexpr Rect store_bounds{7.28F, 0.55F, 0.88F, 3.8F};

// Lays out one side as if it were the nearer, and turns it round if it is not.
class SidePainter {
public:
    SidePainter(View& view, Seat seat) : m_view(view), m_seat(seat) {}

    // An L that holds the side's pits and its store.
    void add_tray() {
        constexpr float row_top = board_height / 2 + seam;
        constexpr float row_start = end_width + seam;
        constexpr float row_end = board_width - end_width + seam;
        constexpr float joint = 0.3F; // Where the trays curve round each other.
        Cell tray{.bounds = {0, 0, board_width, board_height},
                  .shape = KS_CELL_POLYGON,
                  .color = tray_colors[m_seat]};
        add_corner(tray, {row_start, row_top}, joint - seam, 2, 1);
        add_corner(tray, {row_end, row_top}, joint + seam, 1, -1);
        add_corner(tray, {row_end, 0}, 0.04F, 2, 1);
        add_corner(tray, {board_width, 0}, end_radius, 3, 1);
        add_corner(tray, {board_width, board_height}, end_radius, 0, 1);
        add_corner(tray, {row_start, board_height}, 0.04F, 1, 1);
        m_view.cells.push_back(std::move(tray));
    }

    void add_holes(const Board& board) {
        const Text owner = m_seat == south ? Text("South") : Text("North");
        for (int pit = 0; pit < pit_count; ++pit) {
            const float x = board_width / 2 - 2.5F + static_cast<float>(pit);
            add_hole(board, pit, {x - pit_width / 2, pit_top, pit_width, pit_length},
                     Text("{1}'s pit {2}", owner, pit + 1));
            m_view.labels.push_back({.center = placed({x, engraving_y}),
                                     .height = 0.26F,
                                     .text = pit + 1,
                                     .color = engraving_colors[m_seat]});
            if (pit > 0) {
                add_arrowhead({x - 0.47F, engraving_y});
            }
        }
        add_hole(board, store, store_bounds, Text("{1}'s store", owner));
    }

private:
    [[nodiscard]] Point placed(Point point) const {
        return m_seat == m_view.viewer ? point
                                       : Point{board_width - point.x, board_height - point.y};
    }

    // A quarter circle that starts at `quarter` right angles clockwise from the right, and turns
    // clockwise if `way` is 1.
    void add_corner(Cell& tray, Point corner, float radius, int quarter, int way) const {
        constexpr int steps = 9;
        const auto rim = [&](int step) {
            const float turns = static_cast<float>(quarter * steps + way * step) / steps;
            const float angle = turns * std::numbers::pi_v<float> / 2;
            return Point{radius * std::cos(angle), radius * std::sin(angle)};
        };
        const Point center{corner.x - rim(0).x - rim(steps).x, corner.y - rim(0).y - rim(steps).y};
        for (int step = 0; step <= steps; ++step) {
            const Point point = placed({center.x + rim(step).x, center.y + rim(step).y});
            tray.points.push_back({point.x / board_width, point.y / board_height});
        }
    }

    // Every hole is a target, so that a screen reader can visit it.
    void add_hole(const Board& board, int hole, const Rect& bounds, const Text& name) {
        const int seeds = board.seeds(m_seat, hole);
        const Point center = placed(center_of(bounds));
        m_view.cells.push_back(
            {.bounds = {center.x - bounds.width / 2, center.y - bounds.height / 2, bounds.width,
                        bounds.height},
             .corner_radius = std::min(bounds.width, bounds.height) / 2,
             .color = hollow_colors[m_seat],
             .target = hole_number(m_seat, hole),
             .name = seeds == 1 ? Text("{1}, 1 seed", name) : Text("{1}, {2} seeds", name, seeds),
             .piece = Piece{.shape = KS_PIECE_HEAP,
                            .count = static_cast<std::uint32_t>(seeds),
                            .label = std::to_string(seeds)}});
    }

    // Points the way that seeds are sown.
    void add_arrowhead(Point tip) {
        for (const float rise : {-0.06F, 0.06F}) {
            m_view.lines.push_back({.from = placed({tip.x - 0.06F, tip.y + rise}),
                                    .to = placed(tip),
                                    .width = 0.022F,
                                    .color = engraving_colors[m_seat]});
        }
    }

    View& m_view;
    Seat m_seat;
};

} // namespace

// South is maple and North is walnut.
std::vector<ks_color> palette() {
    return {{KS_COLOR_BOARD, 0x00000000, 0x00000000},
            {tray_colors[south], 0xFFE3BC80, 0xFFD2A868},
            {tray_colors[north], 0xFF7D5134, 0xFF6E462C},
            {hollow_colors[south], 0xFF8F6231, 0xFF82582B},
            {hollow_colors[north], 0xFF4A2D1B, 0xFF402616},
            {engraving_colors[south], 0xFF553514, 0xFF472B0F},
            {engraving_colors[north], 0xFFF3DFC4, 0xFFE8D1B2},
            {KS_COLOR_INK, 0xFFFFFFFF, 0xFFFBF4E8},
            {KS_COLOR_NEUTRAL, 0xFF8FE0CF, 0xFF82D6C4}};
}

void draw_board(const Board& board, View& view) {
    view.width = board_width;
    view.height = board_height;
    for (const Seat seat : {south, north}) {
        SidePainter(view, seat).add_tray();
    }
    for (const Seat seat : {south, north}) {
        SidePainter(view, seat).add_holes(board);
    }
}

} // namespace kansosen::kalah
