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
};

// Sizes the view and adds its cells. Cell and target `row * columns + column` is named after its
// square, and is then the game's to fill.
class Grid {
public:
    Grid(View& view, int columns, int rows, GridStyle style = {})
        : m_view(view), m_first(view.cells.size()), m_columns(columns), m_rows(rows),
          m_style(style), m_margin(style.coordinates ? 0.38F : style.gap / 2 + 0.04F) {
        view.width = static_cast<float>(columns) + 2 * m_margin;
        view.height = static_cast<float>(rows) + 2 * m_margin;
        for (int square = 0; square < columns * rows; ++square) {
            add_cell(square);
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

    // Draws a winning line through two squares.
    void strike(int from, int to) {
        m_view.lines.push_back({.from = center(from), .to = center(to), .animated = true});
    }

    [[nodiscard]] Point center(int square) const {
        const bool turned = m_style.turns_for_seat_1 && m_view.viewer == 1;
        const int column = square % m_columns;
        const int row = square / m_columns;
        const int x = turned ? m_columns - 1 - column : column;
        const int y = turned != m_style.rows_from_bottom ? m_rows - 1 - row : row;
        return {m_margin + static_cast<float>(x) + 0.5F, m_margin + static_cast<float>(y) + 0.5F};
    }

private:
    void add_cell(int square) {
        const int column = square % m_columns;
        const int row = square / m_columns;
        const bool alternate = m_style.chequered && (column + row) % 2 == 0;
        const float side = 1 - m_style.gap;
        const Point middle = center(square);
        m_view.cells.push_back({.bounds = {middle.x - side / 2, middle.y - side / 2, side, side},
                                .shape = m_style.shape,
                                .corner_radius = m_style.corner_radius,
                                .color = alternate ? KS_COLOR_CELL_ALT : KS_COLOR_CELL,
                                .target = square,
                                .name = square_name(column, row)});
    }

    void add_coordinates() {
        const float inset = m_margin * 0.53F;
        const float letters_y = m_style.rows_from_bottom ? m_view.height - inset : inset;
        for (int column = 0; column < m_columns; ++column) {
            m_view.labels.push_back(
                {.center = {center(column).x, letters_y}, .text = static_cast<char>('a' + column)});
        }
        for (int row = 0; row < m_rows; ++row) {
            m_view.labels.push_back(
                {.center = {inset, center(row * m_columns).y}, .text = row + 1});
        }
    }

    View& m_view;
    std::size_t m_first;
    int m_columns;
    int m_rows;
    GridStyle m_style;
    float m_margin;
};

} // namespace kansosen
