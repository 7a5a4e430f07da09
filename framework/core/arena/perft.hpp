// Counts the leaves of a game's tree, to compare its rules with another program's.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <functional>

namespace kansosen {

// Othello's published counts are `leaves`, and those of chess and shogi are `at_depth`.
struct PerftCounts {
    std::uint64_t leaves = 0;   // A game that ends sooner is one leaf.
    std::uint64_t at_depth = 0; // Without those games.
};

// A pass is a ply. `on_progress` hears now and then how
// many leaves have been counted.
PerftCounts perft(const Position& position, std::size_t depth,
                  const std::function<void(std::uint64_t)>& on_progress = {});

} // namespace kansosen
