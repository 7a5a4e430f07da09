// What the tests of each game's rules share.
#pragma once

#include "core/plugins/game.hpp"

#include <functional>
#include <map>

namespace kansosen::test {

// For each legal move's text, the text of the position after it. Empty once the game is over.
using Successors = std::map<std::string, std::string>;

// A second, plain statement of a game's rules, which works on positions' texts.
using NaiveRules = std::function<Successors(const std::string& position)>;

// Compares every position of some seeded random games.
void check_against(const NaiveRules& rules, const Position& start, int games);

// The leaves at depth 1, 2 and so on.
std::vector<std::uint64_t> move_counts(const Position& start, std::size_t depth);

// A line for each move with the position after it, and then how the game ended.
std::string transcript(const Game& game, const Position& start, std::string_view moves);

int evaluation_of(const Position& position);

} // namespace kansosen::test
