#include "puzzles.hpp"

namespace kansosen::tictactoe {
namespace {

constexpr int centre = 4;
constexpr int fewest_easy_wins = 4;
constexpr std::int64_t lowest_number = -1000;
constexpr std::int64_t highest_number = 999;

// For each set of cells, those that would complete a line with it.
constexpr auto completions = [] {
    std::array<Cells, all_cells + 1> table{};
    for (Cells cells = 0; cells <= all_cells; ++cells) {
        for (const Cells line : lines) {
            table[cells] |= std::has_single_bit(line & ~cells) ? line & ~cells : 0;
        }
    }
    return table;
}();

// Whether the side to move wins, when it is `lead` points ahead and nobody has a line.
bool mover_wins(const Numbers& numbers, Cells mover, Cells opponent, std::int64_t lead) {
    const Cells free_cells = all_cells & ~(mover | opponent);
    if (free_cells == 0) {
        return lead > 0;
    }
    if ((completions[mover] & free_cells) != 0) {
        return true;
    }
    // A threat must be blocked, which leaves a tree of some hundreds of positions.
    const Cells threats = completions[opponent] & free_cells;
    for (Cells left = threats != 0 ? threats : free_cells; left != 0; left &= left - 1) {
        const int cell = std::countr_zero(left);
        if (!mover_wins(numbers, opponent, mover | only(cell), -lead - numbers[cell])) {
            return true;
        }
    }
    return false;
}

bool first_move_wins(const Numbers& numbers, int cell) {
    return !mover_wins(numbers, 0, only(cell), -std::int64_t{numbers[cell]});
}

// Counts no further than `limit`.
int count_winning_moves(const Numbers& numbers, int limit) {
    int wins = 0;
    // Those that win most often come first, to reach the limit sooner.
    for (const int cell : {centre, 0, 2, 6, 8, 1, 3, 5, 7}) {
        if (first_move_wins(numbers, cell) && ++wins == limit) {
            break;
        }
    }
    return wins;
}

bool red_wins(const Numbers& numbers) {
    return count_winning_moves(numbers, 1) > 0;
}

bool obvious_move_wins(const Numbers& numbers) {
    if (first_move_wins(numbers, centre)) {
        return true;
    }
    const std::int32_t largest = std::ranges::max(numbers);
    for (int cell = 0; cell < cell_count; ++cell) {
        if (numbers[cell] == largest && first_move_wins(numbers, cell)) {
            return true;
        }
    }
    return false;
}

Numbers random_numbers(Random& random) {
    Numbers numbers{};
    do {
        for (std::int32_t& number : numbers) {
            number = static_cast<std::int32_t>(random.between(lowest_number, highest_number));
        }
    } while (!has_odd_sum(numbers));
    return numbers;
}

} // namespace

bool is_puzzle(const Numbers& numbers, Puzzle kind) {
    if (kind == Puzzle::hard && obvious_move_wins(numbers)) {
        return false;
    }
    const bool is_easy = count_winning_moves(numbers, fewest_easy_wins) == fewest_easy_wins;
    return is_easy == (kind == Puzzle::easy);
}

// Draws until a board fits, so every fitting board is equally likely. The rarest sort, a win for
// Blue, is one board in 200.
Numbers make_puzzle(Puzzle kind, Random& random) {
    const bool for_blue = kind != Puzzle::easy && random.below(2) == 1;
    while (true) {
        const Numbers numbers = random_numbers(random);
        if (for_blue ? !red_wins(numbers) : is_puzzle(numbers, kind) && red_wins(numbers)) {
            return numbers;
        }
    }
}

} // namespace kansosen::tictactoe
