#include "core/learn/matching.hpp"

#include <cmath>

namespace kansosen {
namespace {

// How far a level's true strength is taken to be from its stated rating.
constexpr double level_deviation = 50;

bool is_ladder(const Strategy& strategy) {
    for (std::uint32_t level = 1; level <= strategy.level_count(); ++level) {
        if (strategy.rating(level) <= strategy.rating(level - 1)) {
            return false;
        }
    }
    return strategy.level_count() > 1;
}

} // namespace

std::optional<double> strength_of(const Registry& plugins, const AiSpec& ai) {
    const std::optional<Strategy> strategy = plugins.find_strategy(ai.id);
    if (!strategy || !ai.goes_by_level()) {
        return std::nullopt;
    }
    const double lower = strategy->rating(ai.level);
    const double upper = strategy->rating(ai.level + (ai.tenths != 0 ? 1 : 0));
    if (lower == 0 || upper == 0) {
        return std::nullopt;
    }
    return std::lerp(lower, upper, ai.tenths / 10.0);
}

std::optional<Strategy> ladder_for(const PluginChoices& choices, const Game& game) {
    const std::vector<Strategy> opponents = choices.opponents_for(game);
    const auto found = std::ranges::find_if(opponents, is_ladder);
    return found != opponents.end() ? std::optional(*found) : std::nullopt;
}

Rating first_rating(const Strategy& ladder, Experience experience) {
    // Of ten levels, these are the first, the third and the sixth.
    constexpr std::array<std::uint32_t, 3> tenths_up{1, 3, 6};
    const std::uint32_t top = ladder.level_count();
    const std::uint32_t level = (top * tenths_up.at(static_cast<std::size_t>(experience)) + 9) / 10;
    // The same words cover more points on a longer ladder.
    const double deviation = std::max(Rating().deviation, ladder.rating(top) / 6.0);
    return {.value = static_cast<double>(ladder.rating(level)), .deviation = deviation};
}

Rating after_playing(Rating own, double opponent, double score) {
    Rating next = after_game(own, {.value = opponent, .deviation = level_deviation}, score);
    // Glicko overshoots after an upset while the deviation is large: 780 would beat 1470 and become
    // 2200. So a rating goes no further than to the opponent's, or than an even game would take it.
    const double even = after_game(own, {own.value, level_deviation}, score).value;
    const auto [least, most] = std::minmax({own.value, opponent, even});
    next.value = std::clamp(next.value, least, most);
    next.value = std::max(next.value, 0.0); // Nobody who tries is worse than random play.
    return next;
}

AiSpec matched_to(const Strategy& ladder, double rating) {
    std::uint32_t level = 1;
    while (level + 1 < ladder.level_count() && ladder.rating(level + 1) <= rating) {
        ++level;
    }
    const double lower = ladder.rating(level);
    const double share =
        std::clamp((rating - lower) / (ladder.rating(level + 1) - lower), 0.0, 1.0);
    const auto tenths = static_cast<std::uint32_t>(std::lround(10 * share));
    return {.id = ladder.id(), .level = level + tenths / 10, .tenths = tenths % 10};
}

} // namespace kansosen
