// A game and its variations as people write them: a line runs on until one of its moves has
// alternatives, which follow indented, and then it goes on.
#pragma once

#include "core/record/variations.hpp"

namespace kansosen {

// Moves that follow one another, from the one at `first_ply` to the one before `end_ply`.
struct TreeRun {
    std::optional<std::size_t> variation{}; // An index into Variations::lines(), or else the game.
    std::size_t first_ply = 0;
    std::size_t end_ply = 0;
    std::size_t depth = 0;
    bool opens_branch = false; // Otherwise it goes on with a line that was interrupted.

    bool operator==(const TreeRun&) const = default;
};

// Every move is in exactly one run.
std::vector<TreeRun> tree_runs(const Variations& variations);

const LineOfPlay& line_of(const Variations& variations, std::optional<std::size_t> variation);

// For each move that has been tried at the end of `start`, the first line with it: the game's
// first.
std::vector<const LineOfPlay*> continuations(const Variations& variations, const LineOfPlay& start);

} // namespace kansosen
