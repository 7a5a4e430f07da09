// What the analyst has answered about positions, as it answered. This is what is stored.
#pragma once

#include "core/analysis/move_values.hpp"

#include <map>

namespace kansosen {

// Where values came from. Those of any other source are asked for again.
struct Source {
    std::string analyst{};
    std::string version{};
    std::string work{}; // The budgets, and a digest of the analyst's options.

    bool operator==(const Source&) const = default;
};

struct Findings {
    MoveValues first_look{}; // Every legal move, from one search.
    // Longer searches of a few moves, by those moves in ascending order.
    std::map<std::vector<Move>, MoveValues> second_looks{};
    bool is_final = false; // It had all the work that it will get, and needs no second look.
    std::uint64_t nodes = 0;

    bool operator==(const Findings&) const = default;
};

// By the position's text, so they serve variations, and a game that has gone on since.
using PositionFindings = std::map<std::string, Findings>;

} // namespace kansosen
