// A first game with help, which needs nothing from a game but its rules.
#pragma once

#include "core/loading/plugin_choices.hpp"
#include "core/record/match.hpp"

namespace kansosen {

// What progress calls it. No lesson can have this id.
inline constexpr const char* guided_game_id = "(guided game)";

// The player moves first against the weakest level, and it is assisted from the start. Throws Error
// if no AI plays the game.
Match guided_match(const Game& game, const PluginChoices& choices, std::uint64_t seed);

bool is_guided(const Record& record);

// What to tell the player on each of their first turns, and otherwise nothing.
std::string guiding_prompt(const Match& match);

} // namespace kansosen
