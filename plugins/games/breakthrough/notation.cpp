#include "notation.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::breakthrough {
namespace {

constexpr std::string_view symbols = "XO";

Seat seat_of(char symbol) {
    if (symbol == 'X' || symbol == 'x') {
        return white;
    }
    return symbol == 'O' || symbol == 'o' ? black : nobody;
}

void read_row(std::string_view text, int row, Board& board) {
    if (text.find_first_not_of("XxOo-.") != std::string_view::npos) {
        throw InvalidInput("In row {1}, write X for White, O for Black and - for an empty square",
                           row + 1);
    }
    if (std::ssize(text) != board.size) {
        throw InvalidInput("Row {1} needs {2} squares, not {3}", row + 1, board.size, text.size());
    }
    for (int column = 0; column < board.size; ++column) {
        if (const Seat owner = seat_of(text[column]); owner != nobody) {
            board.pieces[owner] |= bit(row * stride + column);
        }
    }
}

void check_possible(const Board& board) {
    if (std::max(std::popcount(board.pieces[white]), std::popcount(board.pieces[black])) >
        2 * board.size) {
        throw InvalidInput("A side has at most {1} pieces on this board", 2 * board.size);
    }
    if (board.pieces[other(board.turn)] == 0) {
        throw InvalidInput("The side that moved last has no pieces");
    }
    if (board.has_won(board.turn)) {
        throw InvalidInput("The side to move is already on the far row");
    }
}

} // namespace

Board parse_board(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() != 2) {
        throw InvalidInput("A position is the rows from the top with slashes between them, a "
                           "space, and the side to move");
    }
    std::string_view rows = words[0];
    const auto row_count = std::ranges::count(rows, '/') + 1;
    if (row_count != 6 && row_count != 8) {
        throw InvalidInput("A board has 6 or 8 rows, not {1}", row_count);
    }
    Board board{.size = static_cast<int>(row_count), .turn = seat_of(words[1].front())};
    if (board.turn == nobody || words[1].size() > 1) {
        throw InvalidInput("The side to move must be X or O");
    }
    for (int row = board.size - 1; row >= 0; --row) {
        const std::size_t slash = rows.find('/');
        read_row(rows.substr(0, slash), row, board);
        rows.remove_prefix(row > 0 ? slash + 1 : 0);
    }
    check_possible(board);
    return board;
}

std::string board_text(const Board& board) {
    std::string text;
    for (int row = board.size - 1; row >= 0; --row) {
        for (int column = 0; column < board.size; ++column) {
            text += '-';
            for (const Seat seat : {white, black}) {
                if ((board.pieces[seat] & bit(row * stride + column)) != 0) {
                    text.back() = symbols[seat];
                }
            }
        }
        text += row > 0 ? '/' : ' ';
    }
    return text + symbols[board.turn];
}

std::string square_text(int square) {
    return square_name(square % stride, square / stride);
}

} // namespace kansosen::breakthrough
