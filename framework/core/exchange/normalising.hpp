// Turns games the way that players write them down. Of a game's images under the symmetries of its
// start, the normal one has its first move furthest to the right, and then highest. Later moves
// break ties. In Othello that is the game that starts with f5.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/record/game_file.hpp"

namespace kansosen {

// It remembers the last start's symmetries, so one serves a whole file. May throw GameFault.
class Normaliser {
public:
    [[nodiscard]] bool is_normal(const LineOfPlay& line) { return turn_for(line).empty(); }

    // Variations are turned too, and comments stay with their moves. These throw Error if the rules
    // refuse a turned move.
    GameInFile normalised(GameInFile found);

    // A copy with an id of its own, the same each time, which can never count as a result.
    Match normalised(const AnalysedGame& review);

private:
    TargetMap turn_for(const LineOfPlay& line);
    void study_start(const Position& start);

    std::string m_start;
    std::vector<TargetMap> m_symmetries;
    std::map<Target, std::pair<float, float>> m_ranks; // The lowest is the preferred.
};

} // namespace kansosen
