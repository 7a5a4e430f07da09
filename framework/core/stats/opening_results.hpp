// How the player's games against an AI have gone in each named opening.
#pragma once

#include "core/board/opening.hpp"
#include "core/history/open_store.hpp"

namespace kansosen {

struct OpeningResults {
    Opening opening{}; // The last name that the games reached.
    Seat seat = 0;     // The player's.
    Total unassisted{};
    Total assisted{};
    std::uint64_t reviewed = 0; // The games of both kinds whose review counts the points lost.
    double points_lost = 0;     // In all of those.

    [[nodiscard]] std::uint64_t games() const;
    [[nodiscard]] std::optional<double> mean_points_lost() const;
};

// Of the latest `most` results, most played first. Each is replayed, so results from before the
// game had names count too. Throws Error for a store that fails.
std::vector<OpeningResults> results_by_opening(OpenStore& store, const Game& game,
                                               std::uint64_t most);

} // namespace kansosen
