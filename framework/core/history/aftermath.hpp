// What follows a finish or an import: the game is reviewed, and its review gives a summary and
// practice cards. Anything here may throw Error for a store that fails.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/history/open_store.hpp"

namespace kansosen {

// Older games are reviewed only when they are opened, which bounds the work.
inline constexpr std::size_t games_reviewed_unasked = 20;

// The latest results against an AI, and then the latest imports with a claimed side, whose reviews
// have yet to be concluded.
std::vector<Record> games_awaiting_review(OpenStore& store);

// For a whole review. The first time, a result against an AI gets its summary, and the person's
// mistakes become practice cards. An import gives only cards. Later, both follow the review.
void conclude_review(OpenStore& store, const AnalysedGame& game);

// Stores which side of an import was the player's, and takes back the cards of a side claimed
// before.
void save_claim(OpenStore& store, const Match& import);

} // namespace kansosen
