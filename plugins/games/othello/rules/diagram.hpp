// An Othello position with colours, and its text: 64 squares from a1 to h8, then the side to move.
#pragma once

#include "board.hpp"

#include <kansosen/sdk/error.hpp>
#include <kansosen/sdk/grid.hpp>

namespace kansosen::othello {

inline constexpr Seat black = 0;
inline constexpr Seat white = 1;

inline std::string square_text(int square) {
    return square_name(square % board_width, square / board_width);
}

namespace detail {

// Whose disc a character stands for in the dialects of Othello programs, if it is one of theirs.
inline std::optional<Seat> owner_of(char symbol) {
    for (const auto& [symbols, owner] :
         {std::pair<std::string_view, Seat>{"Xx*Bb0", black}, {"OoWw1", white}, {"-.", nobody}}) {
        if (symbols.find(symbol) != std::string_view::npos) {
            return owner;
        }
    }
    return std::nullopt;
}

// With all of its UTF-8 bytes.
inline std::string_view first_character(std::string_view text) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(text.front()));
    return text.substr(0, std::max(leading_ones, 1));
}

inline std::vector<Seat> read_owners(std::string_view text) {
    std::vector<Seat> owners;
    for (std::string_view word : split_words(text)) {
        for (; !word.empty(); word.remove_prefix(1)) {
            const std::optional<Seat> owner = owner_of(word.front());
            if (!owner) {
                throw InvalidInput("Character {1} of the position is \"{2}\". Write X for Black, O "
                                   "for White and - for an empty square",
                                   owners.size() + 1, first_character(word));
            }
            owners.push_back(*owner);
        }
    }
    return owners;
}

} // namespace detail

struct Diagram {
    Board board = Board::start();
    Seat turn = black; // The colour of `board.mover`, who may have no move.

    // Throws InvalidInput. White space is ignored, and so is the ';' that ends a line of OBF.
    static Diagram parse(std::string_view text) {
        const std::vector<Seat> owners =
            detail::read_owners(text.substr(0, text.find_last_not_of("; \t\r\n") + 1));
        if (owners.size() == square_count) {
            throw InvalidInput("The side to move is missing. Add X or O after the 64 squares");
        }
        if (owners.size() != square_count + 1) {
            throw InvalidInput(
                "A position is 64 squares and the side to move: 65 characters, not {1}",
                owners.size());
        }
        if (owners.back() == nobody) {
            throw InvalidInput("The side to move must be X or O");
        }
        Diagram diagram{.board = {}, .turn = owners.back()};
        for (int square = 0; square < square_count; ++square) {
            diagram.board.mover |= owners[square] == diagram.turn ? bit(square) : 0;
            diagram.board.opponent |= owners[square] == other(diagram.turn) ? bit(square) : 0;
        }
        return diagram;
    }

    [[nodiscard]] std::string text() const {
        constexpr std::string_view symbols = "XO";
        std::string result(square_count, '-');
        for (const Seat seat : {black, white}) {
            for (Bitboard left = discs(seat); left != 0;) {
                result[pop_square(left)] = symbols[seat];
            }
        }
        return result + ' ' + symbols[turn];
    }

    [[nodiscard]] constexpr Bitboard discs(Seat seat) const {
        return seat == turn ? board.mover : board.opponent;
    }

    bool operator==(const Diagram&) const = default;
};

} // namespace kansosen::othello
