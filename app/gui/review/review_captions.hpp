// The short texts around a review's board.
#pragma once

#include "core/analysis/analysed_game.hpp"

#include <QString>

namespace kansosen::gui {

// "Move 6 of 60".
QString plyCaption(const LineOfPlay& line, std::size_t ply);

// "Accuracy: You 78% · White 77%". Empty for a game without moves.
QString accuracyCaption(const AnalysedGame& review);

} // namespace kansosen::gui
