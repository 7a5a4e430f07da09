#include "notation.hpp"

#include "reading/file_details.hpp"

#include <kansosen/sdk/notation.hpp>

namespace kansosen::draughts {
namespace {

void put_piece(Board& board, Seat seat, int square, bool is_king) {
    if ((board.empty() & bit(square)) == 0) {
        throw InvalidInput("Square {1} has two pieces", square + 1);
    }
    if (!is_king && (far_row(seat) & bit(square)) != 0) {
        throw InvalidInput("The man on square {1} must be a king", square + 1);
    }
    board.pieces[seat] |= bit(square);
    board.kings |= is_king ? bit(square) : 0;
}

InvalidInput not_a_fen(std::string_view text) {
    return InvalidInput("\"{1}\" is not a position such as B:W18,K22:B10,14", quoted(text));
}

Seat take_colour(Cursor& cursor, std::string_view text) {
    const bool is_white = cursor.skip("w");
    if (!is_white && !cursor.skip("b")) {
        throw not_a_fen(text);
    }
    return is_white ? white : black;
}

int take_square(Cursor& cursor, std::string_view text) {
    const std::optional<std::int64_t> number = take_number(cursor, 2);
    if (!number) {
        throw not_a_fen(text);
    }
    if (*number < 1 || *number > square_count) {
        throw InvalidInput("English draughts has squares 1 to 32, and no square {1}", *number);
    }
    return static_cast<int>(*number) - 1;
}

// Programs also write ranges such as "21-32", and a last full stop.
Board parse_fen(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, is_blank);
    Cursor cursor(packed);
    Board board{.pieces = {}, .turn = take_colour(cursor, text)};
    while (cursor.skip(":")) {
        const Seat seat = take_colour(cursor, text);
        while (!cursor.at_end() && cursor.peek() != ':' && cursor.peek() != '.') {
            const bool is_king = cursor.skip("k");
            const int first = take_square(cursor, text);
            const int last = cursor.skip("-") ? take_square(cursor, text) : first;
            for (int square = std::min(first, last); square <= std::max(first, last); ++square) {
                put_piece(board, seat, square, is_king);
            }
            cursor.skip(",");
        }
    }
    cursor.skip(".");
    if (!cursor.at_end()) {
        throw not_a_fen(text);
    }
    return board;
}

Board parse_squares(std::string_view text) {
    const auto [word, side] = parse_words<2>(text);
    const std::string symbols = parse_symbols(word, square_count, "bwBW-");
    Board board{.pieces = {}, .turn = parse_symbols(side, 1, "bw") == "b" ? black : white};
    for (int square = 0; square < square_count; ++square) {
        if (const char symbol = symbols[square]; symbol != '-') {
            put_piece(board, lower_case(symbol) == 'b' ? black : white, square,
                      symbol != lower_case(symbol));
        }
    }
    return board;
}

std::string joined(const std::vector<int>& squares, Move move) {
    std::string text;
    for (const int square : squares) {
        text += std::to_string(square + 1) + (jumps_in(move) == 0 ? '-' : 'x');
    }
    text.pop_back();
    return text;
}

} // namespace

std::string board_text(const Board& board) {
    std::string text(square_count + 2, '-');
    for (const Seat seat : {black, white}) {
        for (Squares left = board.pieces[seat]; left != 0; left &= left - 1) {
            const int square = std::countr_zero(left);
            text[square] = (board.is_king(square) ? "BW" : "bw")[seat];
        }
    }
    text[square_count] = ' ';
    text.back() = "bw"[board.turn];
    return text;
}

std::string fen_text(const Board& board) {
    std::string text = board.turn == black ? "B" : "W";
    for (const Seat seat : {white, black}) {
        text += seat == black ? ":B" : ":W";
        for (Squares left = board.pieces[seat]; left != 0; left &= left - 1) {
            const int square = std::countr_zero(left);
            text += left == board.pieces[seat] ? "" : ",";
            text += (board.is_king(square) ? "K" : "") + std::to_string(square + 1);
        }
    }
    return text;
}

Board parse_board(std::string_view text) {
    const Board board =
        text.find(':') != std::string_view::npos ? parse_fen(text) : parse_squares(text);
    if (std::max(std::popcount(board.pieces[black]), std::popcount(board.pieces[white])) > 12) {
        throw InvalidInput("A side has at most 12 pieces");
    }
    if (board.pieces[other(board.turn)] == 0) {
        throw InvalidInput("The side that has just moved has no pieces");
    }
    return board;
}

std::string full_text(Move move) {
    return joined(path_of(move), move);
}

std::string short_text(const Board& board, Move move) {
    const auto ends_of = [](Move any) { return std::vector{source_of(any), path_of(any).back()}; };
    const bool is_alone = std::ranges::count(board.moves(), ends_of(move), ends_of) == 1;
    return is_alone ? joined(ends_of(move), move) : full_text(move);
}

} // namespace kansosen::draughts
