// A position's text: South's pits 1 to 6 and store, a slash, the same for North, and S or N for the
// side to move. The start is "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S".
#pragma once

#include "board.hpp"

namespace kansosen::kalah {

inline Side parse_side(const std::vector<std::string_view>& numbers, const Text& name) {
    if (numbers.size() != holes_per_side) {
        throw InvalidInput("{1} needs 7 numbers, for six pits and a store, not {2}", name,
                           numbers.size());
    }
    Side side = 0;
    for (int hole = 0; hole < holes_per_side; ++hole) {
        side += seeds_in(hole, static_cast<int>(parse_integer(numbers[hole], 0, seed_count)));
    }
    return side;
}

// Throws InvalidInput. If one side is empty, the other's seeds go to its store.
inline Board parse_board(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        throw InvalidInput("A position is South's pits and store, a slash, North's, and the side "
                           "to move: 4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S");
    }
    std::vector<std::string_view> rest = split_words(text.substr(slash + 1));
    const std::string_view mover = rest.empty() ? "" : rest.back();
    if (mover != "S" && mover != "s" && mover != "N" && mover != "n") {
        throw InvalidInput("A position ends with the side to move: S or N");
    }
    rest.pop_back();
    Board board{.sides = {parse_side(split_words(text.substr(0, slash)), translatable("South")),
                          parse_side(rest, translatable("North"))},
                .turn = mover == "S" || mover == "s" ? south : north};
    int total = 0;
    for (int hole = 0; hole < holes_per_side; ++hole) {
        total += board.seeds(south, hole) + board.seeds(north, hole);
    }
    if (total != seed_count) {
        throw InvalidInput("A board has 48 seeds, not {1}", total);
    }
    board.finish_if_a_side_is_empty();
    return board;
}

inline std::string board_text(const Board& board) {
    std::string text;
    for (const Seat seat : {south, north}) {
        text += seat == north ? "/ " : "";
        for (int hole = 0; hole < holes_per_side; ++hole) {
            text += std::to_string(board.seeds(seat, hole)) + ' ';
        }
    }
    return text + (board.turn == south ? 'S' : 'N');
}

} // namespace kansosen::kalah
