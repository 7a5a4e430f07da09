// What the tests of the AIs share.
#pragma once

#include "core/plugins/searcher.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {

// A game with nothing optional: no scores, hash or evaluation. "12 3 0" is a heap of 12 stones, of
// which a move takes 1 to 3, with seat 0 to move. Taking 2 earns another turn, and whoever takes
// the last stone wins.
Game heap_game();

Game game_of(const Position& position);

// From a fresh instance.
Report search_with(std::string_view ai, const Position& position, const Request& request);

// The text of the move that a fresh instance plays.
std::string move_of(std::string_view ai, const Position& position, const Request& request);

// Reached by random moves, and not over.
Position othello_with_empties(int empties, Random& random);

// From 0 to 1, over games from both seats.
double score_against_random(std::string_view ai, std::uint32_t level, const Game& game, int games);

} // namespace kansosen::test
