// What a list or a heading says of a game from elsewhere.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/record/match.hpp"

namespace kansosen {

struct GameSummary {
    static constexpr std::size_t opening_length = 16;

    std::string title{};    // The players, or the game's name if neither is known.
    std::string occasion{}; // The event and the date.
    std::string result{};
    std::string opening{};
    std::string error{}; // Why it cannot be opened. Then only the title is set.
};

// `opening` needs no more than the first opening_length + 1 moves.
GameSummary summary_of(const Game& game, const GameDetails& details, std::string result,
                       std::vector<std::string> opening);

GameSummary summary_of(const Registry& plugins, const Match& match);

} // namespace kansosen
