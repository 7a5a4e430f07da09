// Why a move was worse than the best: what holds in any game, and what the game adds.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/plugins/game_reasons.hpp"

namespace kansosen {

// The most telling first. None for a best move, and only its cost for a good one.
std::vector<Explanation> explain(const Position& position, const Verdict& verdict);

// For a puzzle whose start the side that was chosen is proved to lose. `best` is seat 0's best.
std::optional<Explanation> wrong_side(const MoveValue& best, Seat chosen);

// Whether reasons with that code point at something on the board, and not only at a value or a
// far-off result.
bool is_concrete(std::string_view code);

// A heading for mistakes whose reason has that code, such as "Giving up corners". Empty if neither
// the game nor the host has one.
std::string mistake_kind(const Game& game, std::string_view code);

} // namespace kansosen
