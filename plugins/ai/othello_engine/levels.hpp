// The ten levels, and how each picks among the moves that it has valued.
#pragma once

#include "search/root.hpp"

#include <kansosen/sdk/text.hpp>

namespace kansosen::othello {

// A move's appeal, in discs, is the sum of these terms. The weak levels err as beginners do: they
// count discs, like corners, see little else, and now and then prefer a move that is nearly as
// good.
struct Taste {
    float insight = 1; // Times the search's value.
    float greed = 0;   // For each disc turned.
    float corner = 0;  // For taking one, and half of it against playing beside an empty one.
    float whim = 0;    // The standard deviation of a random term.

    // How far below the best a move may be and still be chosen.
    [[nodiscard]] Score tolerance() const;

    [[nodiscard]] const RootMove& choose(const Board& board, const Root& root,
                                         Random& random) const;
};

struct EngineLevel {
    const char* name;
    int rating;
    int depth;      // 0 for as deep as `nodes` allow.
    int solve_from; // Empty squares.
    std::uint64_t nodes;
    std::uint32_t time_cap_ms;
    Taste taste;
};

// Random play is rated 0. docs/benchmarks.md has the matches that the ratings come from. Every step
// is near the widest that is wanted, so measure both of a level's steps after any change.
inline constexpr std::array<EngineLevel, 10> engine_levels{{
    // clang-format off
    {translatable("Beginner"), 80, 1, 0, 0, 0,
     {.insight = 0, .greed = 1, .corner = 0.2F, .whim = 1.4F}},
    {translatable("Learner"), 410, 1, 0, 0, 0,
     {.insight = 0.046F, .greed = 0.9F, .corner = 2.3F, .whim = 1.8F}},
    {translatable("Casual"), 780, 1, 0, 0, 0,
     {.insight = 0.128F, .greed = 0.8F, .corner = 4, .whim = 2}},
    {translatable("Regular"), 1120, 1, 2, 0, 0,
     {.insight = 0.271F, .greed = 0.6F, .corner = 5, .whim = 2.2F}},
    {translatable("Club player"), 1470, 1, 4, 0, 0,
     {.insight = 0.566F, .greed = 0.5F, .corner = 4, .whim = 2.8F}},
    {translatable("Strong"), 1820, 2, 6, 0, 0, {.greed = 0.43F, .corner = 2, .whim = 3.84F}},
    {translatable("Expert"), 2160, 3, 8, 0, 250, {.greed = 0.1F, .whim = 3.1F}},
    {translatable("Master"), 2500, 4, 11, 0, 250, {.whim = 1.95F}},
    {translatable("Grandmaster"), 2830, 6, 12, 0, 500, {.whim = 1.26F}},
    {translatable("Full strength"), 3270, 0, 0, 12'000'000, 2000, {}},
    // clang-format on
}};

// In the opening every level has at least this whim, so that no winning line can be replayed.
inline constexpr int opening_empties = 46;
inline constexpr float opening_whim = 0.5F;

} // namespace kansosen::othello
