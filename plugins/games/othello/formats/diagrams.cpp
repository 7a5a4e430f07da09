#include "diagrams.hpp"

#include "reading/drawn_board.hpp"
#include "reading/file_details.hpp"

namespace kansosen::othello {
namespace {

constexpr std::array black_marks{"black", "x", "*", "#", "b", "●", "⚫", "■", "黒"};
constexpr std::array white_marks{"white", "o", "w", "○", "◯", "〇", "⚪", "白"};
constexpr std::array empty_marks{"-", ".", "_", "+", "・", "·", "□", "🟩", "⬜"};

std::optional<Seat> colour_of(std::string_view mark) {
    if (is_one_of(mark, black_marks)) {
        return black;
    }
    return is_one_of(mark, white_marks) ? std::optional(white) : std::nullopt;
}

// In the order of squares. None unless it is 8 by 8.
std::optional<DrawnRow> squares_of(std::optional<DrawnBoard> board) {
    if (!board || board->rows.size() != board_width || board->rows[0].size() != board_width) {
        return std::nullopt;
    }
    if (board->counts_down) {
        std::ranges::reverse(board->rows);
    }
    DrawnRow squares;
    for (DrawnRow& row : board->rows) {
        if (board->is_mirrored) {
            std::ranges::reverse(row);
        }
        squares.insert(squares.end(), row.begin(), row.end());
    }
    return squares;
}

// The first or the last word, or a character that is not ASCII.
std::string_view mark_at_edge(std::string_view text, bool is_last) {
    std::string_view found;
    for (Cursor cursor(text); !cursor.at_end() && (is_last || found.empty());) {
        const std::string_view mark =
            is_letter(cursor.peek()) ? cursor.take_while(is_letter) : cursor.take_character();
        found = mark == " " || mark == "\t" || mark == ":" || mark == "の" ? found : mark;
    }
    return found;
}

// "Black to move", "O's turn", "Turn: white", "黒番", or a colour alone.
std::optional<Seat> side_named_in(std::string_view written) {
    constexpr std::size_t longest = 2048;
    const std::string text = lower_case(without_blanks(written.substr(0, longest)));
    const std::string_view all = text;
    for (const std::string_view cue :
         {"to move", "to play", "'s turn", "'s move", "turn", "next", "手番", "番"}) {
        if (const std::size_t at = all.find(cue); at != std::string_view::npos) {
            const std::optional<Seat> before = colour_of(mark_at_edge(all.substr(0, at), true));
            return before ? before : colour_of(mark_at_edge(all.substr(at + cue.size()), false));
        }
    }
    return colour_of(all);
}

} // namespace

std::optional<DrawnPosition> take_drawn_position(Cursor& lines, std::string_view line_before) {
    Cursor cursor = lines;
    const std::optional<DrawnBoard> board = take_drawn_board(cursor, &symbols_in);
    const std::optional<DrawnRow> marks = squares_of(board);
    if (!board || !marks) {
        return std::nullopt;
    }
    DrawnPosition position;
    for (const std::string_view mark : *marks) {
        const std::optional<Seat> owner = colour_of(mark);
        if (!owner && !is_one_of(mark, empty_marks)) {
            return std::nullopt;
        }
        position.squares += owner ? std::string_view("XO").at(*owner) : '-';
    }
    lines = cursor;
    cursor.skip_space();
    for (const std::string_view text : {board->text, cursor.take_line(), line_before}) {
        position.turn = position.turn ? position.turn : side_named_in(text);
    }
    return position;
}

std::optional<std::vector<int>> take_numbered_diagram(Cursor& lines) {
    Cursor cursor = lines;
    const std::optional<DrawnRow> cells = squares_of(take_drawn_board(cursor, &fields_in));
    std::vector<std::pair<std::int64_t, int>> numbered;
    for (int square = 0; cells && square < square_count; ++square) {
        Cursor cell(cells->at(square));
        cell.take_while([](char next) { return !is_alphanumeric(next); });
        const std::int64_t number = take_number(cell, 2).value_or(0);
        if (number > 0 && (Board::start().empty() & bit(square)) != 0) {
            numbered.emplace_back(number, square);
        }
    }
    std::ranges::sort(numbered);
    // A position in 0, 1 and 2 has no higher number.
    if (numbered.empty() || numbered.back().first <= 2) {
        return std::nullopt;
    }
    lines = cursor;
    std::vector<int> squares;
    for (const auto& [number, square] : numbered) {
        if (number != std::ssize(squares) + 1) {
            throw number > std::ssize(squares)
                ? InvalidInput("The diagram has no move {1}", squares.size() + 1)
                : InvalidInput("The diagram has move {1} twice", number);
        }
        squares.push_back(square);
    }
    return squares;
}

} // namespace kansosen::othello
