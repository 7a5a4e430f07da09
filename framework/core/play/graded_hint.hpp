// Help that gives away a little at a time, so that the player finds the move.
#pragma once

#include "core/analysis/grading.hpp"

namespace kansosen {

enum class HintStep { none, nudge, candidates, answer };

// How much is at stake and, where that leaves a choice, in which half of the board to look.
// `values` are best first, and the board is seen from `viewer`, perhaps as turned_view() has it.
std::string nudge_for(const Position& position, const MoveValues& values, Seat viewer,
                      bool is_turned = false);

// The best move and up to two others, in an order that does not tell which is which.
std::vector<Move> candidates_in(const Position& position, const MoveValues& values);

// Why the best move is better, as a review would say it of the strongest move that has a fault to
// point at. Empty if no move is worse. It may name the best move, so it goes only with the answer.
std::string reason_for_hint(const Position& position, const MoveValues& values);

} // namespace kansosen
