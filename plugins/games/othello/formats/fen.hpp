// A start position in PGN, as Edax writes it: row 8 first, 'p' for Black and 'P' for White.
#pragma once

#include "../rules/diagram.hpp"
#include "reading/cursor.hpp"

namespace kansosen::othello {

inline Diagram read_fen(std::string_view text) {
    Cursor cursor(without_blanks(text));
    std::string squares;
    bool is_sound = true;
    do {
        std::string row;
        for (const char symbol :
             cursor.take_while([](char next) { return is_letter(next) || is_digit(next); })
                 .substr(0, 9)) {
            is_sound = is_sound && (is_digit(symbol) || lower_case(symbol) == 'p');
            row += is_digit(symbol) ? std::string(symbol - '0', '-') : symbol == 'p' ? "X" : "O";
        }
        is_sound = is_sound && row.size() == board_width;
        squares.insert(0, row);
    } while (is_sound && squares.size() < square_count && cursor.skip("/"));
    cursor.skip_space();
    const char side = lower_case(cursor.peek());
    if (!is_sound || squares.size() != square_count || (side != 'b' && side != 'w')) {
        throw InvalidInput("The FEN \"{1}\" is not an 8×8 Othello position", quoted(text));
    }
    return Diagram::parse(squares + side);
}

inline std::string write_fen(const Diagram& diagram) {
    const std::string squares = diagram.text();
    std::string text;
    for (int row = board_width - 1; row >= 0; --row) {
        for (const char symbol :
             squares.substr(static_cast<std::size_t>(row) * board_width, board_width)) {
            if (symbol != '-') {
                text += symbol == 'X' ? 'p' : 'P';
            } else if (!text.empty() && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += row > 0 ? "/" : "";
    }
    return text + (diagram.turn == black ? " b" : " w") + " - - 0 1";
}

} // namespace kansosen::othello
