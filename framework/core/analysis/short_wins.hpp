// Proves or refutes an outright win within a few moves, from the rules alone.
#pragma once

#include <kansosen/sdk/position.hpp>

namespace kansosen {

// The winner hurries and the loser resists.
struct ShortWin {
    std::vector<Move> line{}; // To the end of the game.
    int moves = 0;            // The winner's.
};

// Both look at what follows the first move of `line`, which is legal, and try the rest of it first.
// That move counts if it is the winner's. They give nothing if their fixed work runs out.
std::optional<ShortWin> find_short_win(const Position& start, const std::vector<Move>& line,
                                       Seat winner, int most_moves);
std::optional<bool> wins_within(const Position& start, const std::vector<Move>& line, Seat winner,
                                int moves);

// The moves with which the side to move wins outright at once.
std::vector<Move> winning_moves(const Position& position);

// If the side to move faces two threats to win, and can stop either but not both: a move that stops
// one, and then the other.
std::optional<std::array<Move, 2>> double_threat_against(const Position& position);

} // namespace kansosen
