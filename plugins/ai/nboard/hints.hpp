// An NBoard engine's evaluations as values of moves.
#pragma once

#include "nboard/engine.hpp"

namespace kansosen::nboard {

// From the words of "search <pv> <eval> 0 <depth>" or of the like "book" line. None for any other
// line, or if the move is illegal. The line of play ends before its first illegal move.
std::optional<MoveValue> read_hint(const Othello& position,
                                   const std::vector<std::string_view>& words);

// Without a unit if `eval` is no number.
MoveValue read_estimate(const Othello& position, Move move, std::string_view eval);

// The value of a move that ends the game, in the position after it.
MoveValue final_value(const Othello& end, Seat mover, Move move);

// The value of a move, from that of the opponent's best reply.
MoveValue value_before(Move move, const MoveValue& reply);

void sort_best_first(std::vector<MoveValue>& values);

} // namespace kansosen::nboard
