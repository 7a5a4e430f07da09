// The ten levels.
#pragma once

#include "judgement.hpp"

#include <kansosen/sdk/text.hpp>

namespace kansosen::connect_four {

// The weak levels err as people do: they see only so far, now and then stop looking too soon, and
// sometimes prefer a move that looks nearly as good.
struct Style {
    int sight = hole_count; // It sees any end that can be forced within so many plies.
    int depth = 4;          // Of the search that forms its opinion of the other moves.
    double care = 1;        // The chance that it looks at each further ply, up to `depth`.
    Opinion whim = 0;       // The standard deviation of a random term in that opinion.
};

struct EngineLevel {
    const char* name;
    int rating;
    std::uint32_t time_cap_ms;
    Style style;
};

// Random play is rated 0. docs/connect-four-engine.md has the matches that the ratings come from.
// Measure both of a level's steps after any change.
inline constexpr std::array<EngineLevel, 10> engine_levels{{
    {translatable("Beginner"), 50, 0, {.sight = 2, .depth = 2, .care = 0.06, .whim = 300}},
    {translatable("Learner"), 230, 0, {.sight = 2, .depth = 2, .care = 0.38, .whim = 90}},
    {translatable("Casual"), 450, 0, {.sight = 2, .depth = 2, .care = 0.72, .whim = 50}},
    {translatable("Regular"), 650, 0, {.sight = 3, .depth = 3, .care = 0.9, .whim = 32}},
    {translatable("Club player"), 860, 0, {.sight = 4, .depth = 4, .care = 0.97, .whim = 24}},
    {translatable("Strong"), 1040, 0, {.sight = 6, .depth = 4, .whim = 15}},
    {translatable("Expert"), 1210, 0, {.sight = 10, .depth = 4, .whim = 6}},
    {translatable("Master"), 1460, 2000, {.sight = 28, .depth = 6, .whim = 4}},
    {translatable("Grandmaster"), 1710, 5000, {.sight = 38, .depth = 4, .whim = 4}},
    {translatable("Perfect"), 1890, 5000, {.sight = hole_count, .depth = 4, .whim = 4}},
}};

} // namespace kansosen::connect_four
