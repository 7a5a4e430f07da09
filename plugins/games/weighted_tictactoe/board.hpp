// The rules of weighted tic-tac-toe. Cells are numbered row by row, from 0 at the top left.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace kansosen::tictactoe {

inline constexpr int board_width = 3;
inline constexpr int cell_count = 9;

inline constexpr Seat red = 0;
inline constexpr Seat blue = 1;

// Their sum is odd, so there are no draws. Totals need 64 bits.
using Numbers = std::array<std::int32_t, cell_count>;
inline constexpr std::int64_t largest_number = 1'000'000'000; // In either direction.

// A set of cells, one bit each. In octal a digit is a row, with the top row last.
using Cells = unsigned;
inline constexpr Cells all_cells = 0777;
inline constexpr std::array<Cells, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells only(int cell) {
    return 1U << cell;
}

constexpr bool has_line(Cells cells) {
    return std::ranges::any_of(lines, [cells](Cells line) { return (cells & line) == line; });
}

constexpr std::int64_t total(const Numbers& numbers, Cells cells) {
    std::int64_t sum = 0;
    for (; cells != 0; cells &= cells - 1) {
        sum += numbers[std::countr_zero(cells)];
    }
    return sum;
}

constexpr bool has_odd_sum(const Numbers& numbers) {
    return total(numbers, all_cells) % 2 != 0;
}

struct Board {
    Numbers numbers{};
    std::array<Cells, 2> claimed{}; // By seat.

    [[nodiscard]] Cells free_cells() const { return all_cells & ~(claimed[red] | claimed[blue]); }
    [[nodiscard]] int moves_played() const { return cell_count - std::popcount(free_cells()); }

    [[nodiscard]] Seat owner(int cell) const {
        return seat_with([cell](Cells cells) { return (cells & only(cell)) != 0; });
    }

    [[nodiscard]] Seat line_owner() const { return seat_with(has_line); }

private:
    template <class Test> [[nodiscard]] Seat seat_with(Test test) const {
        if (test(claimed[red])) {
            return red;
        }
        return test(claimed[blue]) ? blue : nobody;
    }
};

} // namespace kansosen::tictactoe
