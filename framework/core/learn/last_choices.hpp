// What the preferences remember of how the player likes to start each game.
#pragma once

#include "core/learn/matching.hpp"

namespace kansosen {

// The prefix of the keys of the choices for the game's next start.
std::string last_choices_key(const Game& game);

std::optional<Experience> stated_experience(const Preferences& preferences, const Game& game);
void state_experience(Preferences& preferences, const Game& game, Experience experience);

// Whether the opponent is to follow the player's rating. Until they choose, it does, except in a
// puzzle, whose point is to beat best play.
bool wants_match(const Preferences& preferences, const Game& game);

// The preferences to set for this to be the game's next opponent.
Preferences::Values opponent_choice(const Game& game, const AiSpec& opponent, bool is_matched);

} // namespace kansosen
