// The player's finished games as a part of the archive. They stay in the stats store, and are
// indexed in memory.
#pragma once

#include "core/archive/game_images.hpp"
#include "core/archive/segment.hpp"
#include "core/storage/results.hpp"

namespace kansosen {

inline constexpr std::size_t most_own_games = 10'000;

// The latest in which a person played. Throws Error if the store fails.
std::vector<Result> own_results(Results& results, const std::string& game);

// How many own_results() would give, for each game that has any.
std::map<std::string, std::size_t> own_result_counts(Results& results);

// Leaves out what is damaged or of other rules. Against an AI, filters know the player as "You".
std::vector<Segment> index_own_games(const Game& game, const GameImages& images,
                                     const std::vector<Result>& results);

} // namespace kansosen
