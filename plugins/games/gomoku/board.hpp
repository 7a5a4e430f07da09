// The stones on a gomoku board, and the rows that they make.
#pragma once

#include <kansosen/sdk/game.hpp>
#include <kansosen/sdk/notation.hpp>

#include <bit>

namespace kansosen::gomoku {

// A colour is not a seat, because the players may swap.
enum Color : std::uint8_t { black, white };

// The points at the two ends of five or more stones in a row.
struct Five {
    int first;
    int last;
};

// Point `row * size + column` counts from a1, at the bottom left.
class Board {
public:
    explicit Board(int size) : m_size(size) {}

    // The rows from the top, with slashes between: X is black, O is white and a hyphen is empty.
    static Board parse(std::string_view text) {
        const auto size = static_cast<int>(std::ranges::count(text, '/') + 1);
        if (size != 9 && size != largest) {
            throw InvalidInput("A board has 9 or 15 rows with slashes between, not {1}", size);
        }
        Board board(size);
        for (int row = size - 1; row >= 0; --row) {
            const std::string symbols = parse_symbols(text.substr(0, text.find('/')), size, "XO-");
            text.remove_prefix(std::min(symbols.size() + 1, text.size()));
            for (int column = 0; column < size; ++column) {
                if (symbols[column] != '-') {
                    board.put(symbols[column] == 'X' ? black : white, row * size + column);
                }
            }
        }
        return board;
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (int row = m_size - 1; row >= 0; --row) {
            for (int column = 0; column < m_size; ++column) {
                const char other_symbol = has(white, column, row) ? 'O' : '-';
                text += has(black, column, row) ? 'X' : other_symbol;
            }
            text += row > 0 ? "/" : "";
        }
        return text;
    }

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int points() const { return m_size * m_size; }
    [[nodiscard]] int stones(Color color) const { return m_stones[color]; }
    [[nodiscard]] int stones() const { return m_stones[black] + m_stones[white]; }
    [[nodiscard]] std::uint64_t hash() const { return m_hash + m_size; }

    [[nodiscard]] bool has(Color color, int point) const {
        return has(color, point % m_size, point / m_size);
    }

    void put(Color color, int point) {
        m_rows[color][point / m_size] |= static_cast<std::uint16_t>(1U << (point % m_size));
        ++m_stones[color];
        m_hash ^= mix(2 * point + color + 1);
    }

    void list_empty_points(MoveList& moves) const {
        for (int row = 0; row < m_size; ++row) {
            unsigned empty = ((1U << m_size) - 1) ^ m_rows[black][row] ^ m_rows[white][row];
            for (; empty != 0; empty &= empty - 1) {
                moves.add(row * m_size + std::countr_zero(empty));
            }
        }
    }

    // The point has a stone of that colour.
    [[nodiscard]] std::optional<Five> five_through(Color color, int point) const {
        constexpr std::array<std::array<int, 2>, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
        const int column = point % m_size;
        const int row = point / m_size;
        const auto reach = [&](int right, int up) {
            int steps = 1;
            while (has(color, column + steps * right, row + steps * up)) {
                ++steps;
            }
            return steps - 1;
        };
        for (const auto [right, up] : directions) {
            const int behind = reach(-right, -up);
            const int ahead = reach(right, up);
            if (behind + 1 + ahead >= 5) {
                const int step = up * m_size + right;
                return Five{point - behind * step, point + ahead * step};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Five> five_of(Color color) const {
        std::optional<Five> five;
        for (int point = 0; point < points() && !five; ++point) {
            five = has(color, point) ? five_through(color, point) : std::nullopt;
        }
        return five;
    }

private:
    static constexpr int largest = 15;

    // False off the board.
    [[nodiscard]] bool has(Color color, int column, int row) const {
        return column >= 0 && row >= 0 && row < m_size && (m_rows[color][row] >> column & 1) != 0;
    }

    std::array<std::array<std::uint16_t, largest>, 2> m_rows{}; // By colour, a bit for a column.
    std::array<int, 2> m_stones{};
    std::uint64_t m_hash = 0;
    int m_size;
};

} // namespace kansosen::gomoku
