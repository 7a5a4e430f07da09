// From whatever the player has pasted, dropped or chosen to games that can be reviewed.
#pragma once

#include "core/exchange/game_collection.hpp"
#include "core/history/open_store.hpp"
#include "core/record/match.hpp"

#include <atomic>

namespace kansosen {

struct GameSource {
    std::string name{};                  // Without folders. Empty for a paste.
    std::function<std::string()> read{}; // Gives the bytes, or throws Error.
    std::optional<Path> path{};          // If there is a folder in which to look for companions.
};

// Shared between the thread that reads and the one that waits.
struct ReadingProgress {
    std::atomic<std::size_t> games = 0;
    std::atomic<bool> is_cancelled = false;
};

// Not an Error, which would cost only the file that is being read.
struct WhichGame : std::exception {
    std::string file; // Empty for a paste.
    std::vector<Game> games;
};

// Reads a source at a time, each as the game that it is of, and unpacks archives. Gives none if it
// was cancelled. If a source reads as well in several games, throws WhichGame unless one of them is
// among the `chosen` ids. Throws Error if there is nothing to show but one failure, or there are
// too many games. Any thread.
std::optional<GameCollection> read_collection(const std::vector<Game>& games,
                                              const std::vector<GameSource>& sources,
                                              ReadingProgress& progress,
                                              const std::vector<std::string>& chosen = {});

// The game as an import, which joins the player's ImportedGames. Its id follows from its content,
// so it meets its earlier review again and never that of a game played here. If the store fails,
// the user is told and the match is still good.
Match bring_in(OpenStore& store, const Game& game, Record record);

} // namespace kansosen
