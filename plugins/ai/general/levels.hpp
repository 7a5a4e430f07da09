// The ten levels.
#pragma once

#include <kansosen/sdk/text.hpp>

#include <array>

namespace kansosen::general {

// A weak level thinks briefly, is unsure of what it finds, and may not stop to look for a threat.
// Its doubt is in odds, which makes it about as weak in one game as in another: it overlooks small
// things often, and large ones seldom.
struct Style {
    std::uint64_t nodes = 0;    // For lookahead.
    std::uint64_t playouts = 0; // For sampling.
    double doubt = 0; // A move whose log odds are this much worse is chosen e times less often.
    double care = 1;  // The chance that it checks for a win in one, its own and the opponent's.
};

struct GeneralLevel {
    const char* name;
    int rating;
    std::uint32_t time_cap_ms;
    Style style;
};

// Random play is rated 0. docs/general.md has the matches that the ratings come from. Measure both
// of a level's steps in every game after any change.
inline constexpr std::array<GeneralLevel, 10> general_levels{{
    {translatable("Beginner"), 130, 1000, {100, 6, 2.4, 0}},
    {translatable("Learner"), 260, 1000, {200, 12, 0.85, 0}},
    {translatable("Casual"), 430, 1000, {400, 24, 0.42, 0.15}},
    {translatable("Regular"), 640, 1000, {750, 45, 0.29, 0.5}},
    {translatable("Club player"), 890, 1000, {1'500, 90, 0.19, 1}},
    {translatable("Strong"), 1110, 1000, {2'700, 180, 0.148, 1}},
    {translatable("Expert"), 1330, 1000, {5'500, 450, 0.096, 1}},
    {translatable("Master"), 1520, 1500, {11'000, 1'100, 0.066, 1}},
    {translatable("Grandmaster"), 1750, 2000, {26'000, 3'000, 0.031, 1}},
    {translatable("Champion"), 1860, 3000, {130'000, 12'000, 0, 1}},
}};

} // namespace kansosen::general
