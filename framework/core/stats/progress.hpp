// How the player is getting on in one game. Each query is bounded, however many results there are.
#pragma once

#include "core/history/summaries.hpp"

namespace kansosen {

struct LevelAdvice {
    AiSpec opponent{};      // At the level to play next.
    std::uint32_t from = 0; // The level of the games that it rests on.
    int wins = 0;
    int games = 0;
};

// A kind of mistake that the player keeps making.
struct Habit {
    std::string kind{}; // Its heading, in the process's language.
    int mistakes = 0;
    int all_mistakes = 0;
};

struct Progress {
    static constexpr std::size_t most_days = 14;
    static constexpr std::size_t most_reviews = 40;

    std::vector<Total> days{}; // Unassisted results on the latest days that have any, oldest first.
    std::vector<double> accuracy{}; // Of the latest reviewed games, oldest first.
    // The mean loss of winning chances in a move, from 0 to 1, over those games.
    std::array<std::optional<double>, game_phases> loss_by_phase{};
    std::optional<Habit> habit{}; // The commonest in those games.
    std::optional<LevelAdvice> advice{};
};

// A day where the player is. Times are in ms since 1970 UTC.
struct LocalDay {
    std::int64_t number = 0; // Its date, in days since 1970.
    std::int64_t start = 0;
};

using Calendar = std::function<LocalDay(std::int64_t time)>;

// Throws Error for a store that fails.
Progress progress_in(OpenStore& store, const std::string& game, const Calendar& day_of);

} // namespace kansosen
