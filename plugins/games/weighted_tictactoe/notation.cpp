#include "notation.hpp"

#include <numeric>
#include <span>

namespace kansosen::tictactoe {
namespace {

constexpr std::size_t longest_word = 40; // Keeps a message that quotes one readable.

using Words = std::span<const std::string_view>;

bool has_digit(std::string_view word) {
    return word.find_first_of("0123456789") != std::string_view::npos;
}

// The parts of "-1,000,000".
bool are_thousands(std::span<const std::string> parts) {
    const auto is_group = [](const std::string& part) {
        return part.size() == 3 && part.find_first_not_of("0123456789") == std::string::npos;
    };
    return parts.size() > 1 && parts[0].size() <= (has_digit(parts[0].substr(0, 1)) ? 3 : 4) &&
           std::ranges::all_of(parts.subspan(1), is_group);
}

Numbers read_numbers(Words words) {
    Numbers numbers{};
    for (int cell = 0; cell < cell_count; ++cell) {
        if (words[cell].size() > longest_word) {
            throw InvalidInput("Number {1} of the board is too long", cell + 1);
        }
        const std::string_view word = words[cell];
        const std::string_view whole = word.substr(0, word.size() - (word.ends_with(".0") ? 2 : 0));
        numbers[cell] =
            static_cast<std::int32_t>(parse_integer(whole, -largest_number, largest_number));
    }
    if (!has_odd_sum(numbers)) {
        throw InvalidInput("The numbers add up to {1}, which is even. The sum must be odd, so that "
                           "the game cannot be drawn",
                           total(numbers, all_cells));
    }
    return numbers;
}

std::array<Cells, 2> read_marks(Words words) {
    std::string marks;
    for (const std::string_view word : words) {
        marks += word;
    }
    if (marks.size() != cell_count || marks.find_first_not_of("XxOo-.") != std::string::npos) {
        throw InvalidInput(
            "Only nine marks may follow the numbers: X for Red, O for Blue and - for "
            "a free cell");
    }
    std::array<Cells, 2> claimed{};
    for (int cell = 0; cell < cell_count; ++cell) {
        claimed[red] |= marks[cell] == 'X' || marks[cell] == 'x' ? only(cell) : 0;
        claimed[blue] |= marks[cell] == 'O' || marks[cell] == 'o' ? only(cell) : 0;
    }
    return claimed;
}

void check_reachable(const Board& board) {
    const int crosses = std::popcount(board.claimed[red]);
    const int rings = std::popcount(board.claimed[blue]);
    if (crosses != rings && crosses != rings + 1) {
        throw InvalidInput("The marks have {1} X and {2} O. X moves first and turns alternate, so "
                           "there are as many X as O, or one more",
                           crosses, rings);
    }
    const Seat next = crosses == rings ? red : blue;
    if (has_line(board.claimed[next])) {
        throw InvalidInput("The marks show a move made after three in a row had ended the game");
    }
}

} // namespace

std::vector<std::string> board_words(std::string_view text) {
    std::vector<std::string> grouped;
    std::vector<std::string> parted;
    for (std::string_view word : split_words(text)) {
        const std::size_t first = parted.size();
        for (std::size_t start = 0; start < word.size();) {
            const std::size_t end = std::min(word.find(',', start), word.size());
            if (end > start) {
                parted.emplace_back(word.substr(start, end - start));
            }
            start = end + 1;
        }
        const auto parts = std::span(parted).subspan(first);
        if (are_thousands(parts)) {
            grouped.push_back(std::accumulate(parts.begin(), parts.end(), std::string()));
        } else {
            grouped.insert(grouped.end(), parts.begin(), parts.end());
        }
    }
    // "100,200,300" is a row if that makes nine numbers, and otherwise one number.
    const auto count = [](const auto& words) { return std::ranges::count_if(words, has_digit); };
    return count(parted) > cell_count ||
                   (count(parted) % board_width != 0 && count(grouped) % board_width == 0)
               ? grouped
               : parted;
}

Board parse_board(std::string_view text) {
    const std::vector<std::string> written = board_words(text);
    const std::vector<std::string_view> words(written.begin(), written.end());
    const Words marks = Words(words).subspan(std::min<std::size_t>(words.size(), cell_count));
    if (words.size() < cell_count || std::ranges::any_of(marks, has_digit)) {
        const auto count = std::ranges::count_if(words, has_digit);
        if (count != cell_count) {
            throw InvalidInput("A board has 9 numbers, not {1}", count);
        }
    }
    Board board{.numbers = read_numbers(words)};
    if (!marks.empty()) {
        board.claimed = read_marks(marks);
        check_reachable(board);
    }
    return board;
}

std::string board_text(const Board& board) {
    std::string text;
    std::string marks = " ";
    for (int cell = 0; cell < cell_count; ++cell) {
        text += (cell > 0 ? " " : "") + std::to_string(board.numbers[cell]);
        marks += board.owner(cell) == nobody ? '-' : "XO"[board.owner(cell)];
    }
    return board.moves_played() > 0 ? text + marks : text;
}

} // namespace kansosen::tictactoe
