// How strong an opponent is, what a game against it says of the player, and whom to play next.
// Random play is 0 on this scale. docs/learning.md has the measurements.
#pragma once

#include "core/learn/glicko.hpp"
#include "core/loading/plugin_choices.hpp"

namespace kansosen {

// What a player says of themselves before their first game.
enum class Experience { newcomer, played, strong };

// None unless the AI is installed, and its level has a measured rating and alone set its strength.
std::optional<double> strength_of(const Registry& plugins, const AiSpec& ai);

// The game's best opponent whose levels are all rated, in rising order.
std::optional<Strategy> ladder_for(const PluginChoices& choices, const Game& game);

Rating first_rating(const Strategy& ladder, Experience experience);
Rating after_playing(Rating own, double opponent, double score);

// The point of the ladder that is nearest to the rating, to a tenth of a level.
AiSpec matched_to(const Strategy& ladder, double rating);

} // namespace kansosen
