#include "formats.hpp"

#include "notation.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::tictactoe {
namespace {

struct Entry {
    std::size_t line_number = 0;
    std::string text{};
    std::size_t number_count = 0;
};

// The brackets of a nested list and the bars of a table are spaces here. Round brackets about one
// number stay, and are refused: a spreadsheet writes -2 so.
std::string without_frame(std::string_view line) {
    const std::size_t open = line.find('(');
    const std::size_t after = line.find_first_not_of("0123456789", open + 1);
    const bool is_tuple =
        open == std::string_view::npos || after == std::string_view::npos || line[after] != ')';
    const std::string_view frame = is_tuple ? "[]{}|/\"()" : "[]{}|/\"";
    std::string text(line);
    std::ranges::replace_if(
        text, [&](char symbol) { return frame.find(symbol) != std::string_view::npos; }, ' ');
    for (auto at = text.find("、"); at != std::string::npos; at = text.find("、", at)) {
        text.replace(at, std::string_view("、").size(), " , ");
    }
    return text;
}

bool is_number(std::string_view word) {
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    return !word.empty() && word[0] >= '0' && word[0] <= '9';
}

// A spreadsheet may split cells by semicolons, of which a move list has one, before its moves.
void part_cells(std::string& line) {
    for (auto at = line.find(';'); at != std::string::npos; at = line.find(';', at + 1)) {
        const std::string_view after = std::string_view(line).substr(at + 1, 64);
        const std::size_t start = after.find_first_not_of(" \t");
        const bool has_dot = after.substr(0, after.find(';')).find('.') != std::string_view::npos;
        if (start != std::string_view::npos && (!is_number(after.substr(start)) || has_dot) &&
            after[start] != ';') {
            return;
        }
        line[at] = ' ';
    }
}

std::size_t count_numbers(std::string_view line) {
    return static_cast<std::size_t>(
        std::ranges::count_if(board_words(line.substr(0, line.find(';'))), is_number));
}

// Lines join until they have nine numbers. One with no numbers holds marks or moves.
template <class Visit> void for_each_entry(std::string_view text, Visit visit) {
    constexpr std::size_t longest_entry = 4096;
    std::optional<Entry> open;
    const auto close = [&] {
        if (open) {
            visit(*std::exchange(open, std::nullopt));
        }
    };
    for (std::size_t line_number = 1; !text.empty(); ++line_number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        std::string line = without_frame(whole.substr(0, longest_entry));
        part_cells(line);
        const std::size_t first = line.find_first_not_of(" \t,");
        if (first == std::string::npos || line[first] == '#' || line[first] == '`') {
            continue;
        }
        const std::size_t numbers = count_numbers(line);
        if (open &&
            (open->number_count + numbers > cell_count || open->text.size() > longest_entry ||
             open->text.find(';') != std::string::npos)) {
            close();
        }
        open = open.value_or(Entry{line_number});
        open->text += line + (whole.size() > longest_entry ? " … " : " ");
        open->number_count += numbers;
    }
    close();
}

void play_moves(Board board, std::string_view text, FileGame& game) {
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size() - 1);
        if (text[digits] == '.' ||
            std::string_view(" \t,;-").find(text[0]) != std::string_view::npos) {
            text.remove_prefix(digits + 1);
            continue;
        }
        const std::string_view word =
            text.substr(0, std::min(text.find_first_of(" \t,;-"), std::size_t{12}));
        const int column = (text[0] | ' ') - 'a';
        const int row = text.size() > 1 ? text[1] - '1' : -1;
        const bool is_cell = column >= 0 && column < board_width && row >= 0 && row < board_width &&
                             (word.size() == 2 || !is_number(word.substr(2)) ||
                              word.find('.') != std::string_view::npos);
        const int cell = row * board_width + column;
        if (board.free_cells() == 0 || board.line_owner() != nobody) {
            throw InvalidInput("Move {1}, \"{2}\", comes after the end of the game",
                               game.moves.size() + 1, word);
        }
        if (!is_cell || board.owner(cell) != nobody) {
            throw InvalidInput("Move {1}, \"{2}\", is not a free cell from a1 to c3",
                               game.moves.size() + 1, is_cell ? word.substr(0, 2) : word);
        }
        board.claimed[board.moves_played() % 2] |= only(cell);
        game.moves.push_back(cell);
        text.remove_prefix(2);
    }
}

FileGame game_in(const Entry& entry) {
    FileGame game{.line_number = entry.line_number};
    try {
        const std::size_t separator = std::min(entry.text.find(';'), entry.text.size());
        const Board board = parse_board(entry.text.substr(0, separator));
        game.start = board_text(board);
        play_moves(board, std::string_view(entry.text).substr(separator), game);
    } catch (const Error& failure) {
        game.error = failure.cause();
    }
    return game;
}

} // namespace

// Other games' moves are numbers too, so only a sound board outbids their move lists.
int TicTacToeFormats::recognise(const Input& input) {
    constexpr std::size_t telling_bytes = 4096;
    constexpr int sound = 70;
    constexpr int has_nine_numbers = 20;
    int sureness = 0;
    for_each_entry(input.plain_text.substr(0, telling_bytes), [&](const Entry& entry) {
        const int sure = entry.number_count == cell_count    ? has_nine_numbers
                         : entry.number_count >= board_width ? 1
                                                             : 0;
        sureness = std::max(sureness, game_in(entry).error ? sure : sound);
    });
    return sureness;
}

void TicTacToeFormats::read(const Input& input, const std::vector<Input>& /*companions*/,
                            const GameSink& add) {
    for_each_entry(input.plain_text, [&](const Entry& entry) { add(game_in(entry)); });
}

} // namespace kansosen::tictactoe
