// Lays out a board of square cells, one unit each.
#pragma once

#include "view.hpp"

namespace kansosen {

// "a1" for column 0 and row 0. Up to 26 columns.
inline std::string square_name(int column, int row) {
    const auto letter = static_cast<char>('a' + column);
    return row >= 0 && row < 9 ? std::string{letter, static_cast<char>('1' + row)}
                               : letter + std::to_string(row + 1);
}

struct GridStyle {
    bool coordinates = true; // Letters and numbers along two edges.
    bool chequered = false;
    bool rows_from_bottom = false; // Row 1 is at the bottom, as in chess.
    bool turns_for_seat_1 = false; // Seat 1 sees the board from the other side.
    ks_cell_shape shape = KS_CELL_RECTANGLE;
    float gap = 0.04F;
    float corner_radius = 0.04F;
    bool on_lines = false; // Pieces stand where lines cross, as in Go, and the cells are invisible.
    int hand_slots = 0;    // Kinds of piece that a seat may hold, on a tray at its edge.
    // Words that replace "a b c" and "1 2 3", from column 0 and row 0.
    std::string_view column_names{};
    std::string_view row_names{};
};

// Sizes the view and adds its cells. Cell and target `row * columns + column` is named after its
// square, and is then the game's to fill.
class Grid {
public:
    Grid(View& view, int columns, int rows, GridStyle style = {})
        : m_view(view), m_first(view.cells.size()), m_columns(columns), m_rows(rows),
          m_style(style), m_margin(style.coordinates ? 0.38F : style.gap / 2 + 0.04F),
          m_tray(style.hand_slots > 0 ? 1.04F : 0) {
        view.width = static_cast<float>(columns) + 2 * m_margin;
        view.height = static_cast<float>(rows) + 2 * (m_margin + m_tray);
        for (int square = 0; square < columns * rows; ++square) {
            add_cell(square);
        }
        if (style.hand_slots > 0) {
            add_hands();
        }
        if (style.on_lines) {
            add_lines();
        }
        if (style.coordinates) {
            add_coordinates();
        }
    }

    Cell& operator[](int square) {
        return m_view.cells.at(m_first + static_cast<std::size_t>(square));
    }

    // Puts a piece on a square, whose name becomes "c3, <description>".
    void put(int square, Piece piece, Text description) {
        Cell& cell = (*this)[square];
        cell.piece = std::move(piece);
        cell.name = Text("{1}, {2}", cell.name, std::move(description));
    }

    // The cell and target of a place in a seat's hand. They follow the squares, seat 0's first.
    [[nodiscard]] Target hand(Seat seat, int slot) const {
        return m_columns * m_rows + seat * m_style.hand_slots + slot;
    }

    // Shows `count` of a piece in a seat's hand. Call it for every slot, since each needs a name.
    void hold(Seat seat, int slot, Piece piece, int count, Text name) {
        Cell& cell = (*this)[hand(seat, slot)];
        cell.name = std::move(name);
        if (count > 0) {
            piece.count = static_cast<std::uint32_t>(count);
            cell.piece = std::move(piece);
        }
    }

    // The Piece::facing that points away from the seat's own edge. Seat 0's is the bottom one,
    // unless the board has turned for seat 1.
    [[nodiscard]] float facing(Seat seat) const { return is_at_bottom(seat) ? 0.0F : 180.0F; }

    // Draws a winning line through two squares.
    void strike(int from, int to) {
        m_view.lines.push_back({.from = center(from), .to = center(to), .animated = true});
    }

    [[nodiscard]] Point center(int square) const {
        const bool turned = is_at_bottom(1);
        const int column = square % m_columns;
        const int row = square / m_columns;
        const int x = turned ? m_columns - 1 - column : column;
        const int y = turned != m_style.rows_from_bottom ? m_rows - 1 - row : row;
        return {m_margin + static_cast<float>(x) + 0.5F,
                m_tray + m_margin + static_cast<float>(y) + 0.5F};
    }

private:
    [[nodiscard]] bool is_at_bottom(Seat seat) const {
        return seat == (m_style.turns_for_seat_1 ? m_view.viewer : 0);
    }

    [[nodiscard]] std::string column_name(int column) const {
        return m_style.column_names.empty()
                   ? std::string(1, static_cast<char>('a' + column))
                   : std::string(
                         split_words(m_style.column_names).at(static_cast<std::size_t>(column)));
    }

    [[nodiscard]] std::string row_name(int row) const {
        return m_style.row_names.empty()
                   ? std::to_string(row + 1)
                   : std::string(split_words(m_style.row_names).at(static_cast<std::size_t>(row)));
    }

    void add_cell(int square) {
        const int column = square % m_columns;
        const int row = square / m_columns;
        const bool alternate = m_style.chequered && (column + row) % 2 == 0;
        const ks_color_role color = alternate ? KS_COLOR_CELL_ALT : KS_COLOR_CELL;
        const float side = m_style.on_lines ? 1 : 1 - m_style.gap;
        const Point middle = center(square);
        m_view.cells.push_back({.bounds = {middle.x - side / 2, middle.y - side / 2, side, side},
                                .shape = m_style.shape,
                                .corner_radius = m_style.corner_radius,
                                .color = m_style.on_lines ? KS_COLOR_NONE : color,
                                .target = square,
                                .name = column_name(column) + row_name(row)});
    }

    // The slots are invisible, and a thick line beneath their pieces is the tray.
    void add_hands() {
        constexpr float depth = 0.9F;
        const float length = static_cast<float>(m_columns);
        const float width = std::min(1.0F, length / static_cast<float>(m_style.hand_slots));
        for (const Seat seat : {0, 1}) {
            const bool is_below = is_at_bottom(seat);
            const float y = is_below ? m_view.height - m_tray + depth / 2 : m_tray - depth / 2;
            for (int slot = 0; slot < m_style.hand_slots; ++slot) {
                const float along = width * static_cast<float>(slot);
                const float x = m_margin + (is_below ? along : length - along - width);
                m_view.cells.push_back({.bounds = {x, y - depth / 2, width, depth},
                                        .corner_radius = 0.12F,
                                        .color = KS_COLOR_NONE,
                                        .target = hand(seat, slot)});
            }
            add_line({m_margin + 0.4F, y}, {m_margin + length - 0.4F, y}, depth, KS_COLOR_CELL_ALT);
        }
    }

    void add_lines() {
        constexpr float width = 0.035F;
        for (int column = 0; column < m_columns; ++column) {
            add_line(center(column), center((m_rows - 1) * m_columns + column), width,
                     KS_COLOR_INK);
        }
        for (int row = 0; row < m_rows; ++row) {
            add_line(center(row * m_columns), center((row + 1) * m_columns - 1), width,
                     KS_COLOR_INK);
        }
    }

    void add_line(Point from, Point to, float width, ks_color_role color) {
        m_view.lines.push_back({.from = from, .to = to, .width = width, .color = color});
    }

    void add_coordinates() {
        const float inset = m_margin * 0.53F;
        const float letters_y =
            m_style.rows_from_bottom ? m_view.height - m_tray - inset : m_tray + inset;
        for (int column = 0; column < m_columns; ++column) {
            m_view.labels.push_back(
                {.center = {center(column).x, letters_y}, .text = column_name(column)});
        }
        for (int row = 0; row < m_rows; ++row) {
            m_view.labels.push_back(
                {.center = {inset, center(row * m_columns).y}, .text = row_name(row)});
        }
    }

    View& m_view;
    std::size_t m_first;
    int m_columns;
    int m_rows;
    GridStyle m_style;
    float m_margin;
    float m_tray; // The room for a hand, above and below.
};

} // namespace kansosen
