// A review's numbers as short texts, in the process's language. They are all margins or all
// chances, as counts_points() decides. An estimated margin starts with "≈".
#pragma once

#include "core/analysis/performance.hpp"

namespace kansosen {

// Both are empty until they are known.
struct MoveFigures {
    std::string value{}; // To the mover: "+4", "≈−2", "62%" or "Win".
    std::string loss{};  // Against the best move: "−6", "≈−6" or "−12%". Empty for no loss.
    bool is_exact = false; // Nothing about the value is an estimate.
};

// Of the move at that ply of any line from the game's start. May throw GameFault.
MoveFigures move_figures(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply);

// Any move's value, written as MoveFigures has it.
std::string value_figure(const AnalysedGame& review, MoveValue value);

// "14 discs", "≈14 discs" or "0".
std::string amount_label(const Game& game, const Points& points);

// "Lost about 14 discs in all, and exactly 6 discs in the endgame".
std::string describe_points_lost(const Game& game, const PointsLost& lost);

// "Solved from move 41, winner proved from move 38". Empty if nothing is proved.
std::string describe_solved(const AnalysedGame& review);

} // namespace kansosen
