// Writes a game in chess's PGN, as other games borrow it.
#pragma once

#include "reading/file_details.hpp"

namespace kansosen {

// What differs from game to game.
struct PgnStyle {
    std::string (*move_text)(ks_move) = nullptr;
    std::optional<ks_move> pass{};
    bool second_seat_starts = false; // The first move is then "1...".
    std::string result{};
    std::vector<PgnTag> last_tags{}; // Such as the start position.
};

// Black is seat 0.
std::string write_pgn_game(const FileGame& game, const PgnStyle& style);

// "1-0", "0-1" or "1/2-1/2", and "*" for none.
std::string pgn_points(const std::optional<StatedResult>& result);

} // namespace kansosen
