#pragma once

#include "core/analysis/margins.hpp"

#include <QString>

namespace kansosen::gui {

// What a review's graph draws, as the near player sees it. Painting may happen on another thread,
// which must not call the game, so all of it is worked out beforehand.
struct GraphCurve {
    struct Sample {
        std::optional<double> level; // From 0 at the bottom to 1 at the top. None until known.
        bool isProved = false;
        int mistake = 0; // Of the move played from here: -1 by the near player, 1 by the other.
        bool isBlunder = false;
    };

    std::vector<Sample> samples; // One for each ply.
    // From the top down, at equal steps: the ends name a side, and the middle is an even game.
    std::array<QString, 5> scale;
    SolvedStretch solved;
};

// Both may throw GameFault.
GraphCurve chancesCurve(const AnalysedGame& review);
GraphCurve marginCurve(const AnalysedGame& review);

} // namespace kansosen::gui
