// What the searches are asked, and what they answer.
#pragma once

#include "general/knowledge/knowledge.hpp"

#include <functional>

namespace kansosen::general {

// The move to play comes first.
using Values = std::vector<MoveValue>;

struct Task {
    const Position& root;
    const Knowledge& knowledge;
    std::vector<Move> moves;
    bool values_every_move = false; // Otherwise only the first value is to be trusted.
    bool wants_variety = false; // Worth a little strength, where a person plays it again and again.
    std::uint32_t depth = 0;    // The most plies, or 0.
    std::uint64_t seed = 0;
    std::size_t threads = 1;
    std::function<void(const Values&, std::uint64_t nodes)> on_progress{};
};

// Only a proof is certain.
inline double with_doubt(double expected) {
    constexpr double least_doubt = 0.001;
    return std::clamp(expected, least_doubt, 1 - least_doubt);
}

inline MoveValue exact_value(const Position& root, Score score, const std::vector<Move>& line) {
    MoveValue value = ai::proved_value(root, {score, true}, line);
    value.depth = std::max(static_cast<std::uint32_t>(line.size()), value.distance);
    return value;
}

// For a result whose margin or distance is not known, since `score` is only a bound.
inline MoveValue bounded_value(const Position& root, Score score, const std::vector<Move>& line) {
    MoveValue value = ai::proved_value(root, {score, false}, line);
    value.distance = 0;
    value.depth = static_cast<std::uint32_t>(line.size());
    return value;
}

} // namespace kansosen::general
