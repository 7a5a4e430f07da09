#include "core/stats/progress.hpp"

namespace kansosen {
namespace {

Filter own_results(const std::string& game) {
    return {.game = game, .mode = KS_MODE_AGAINST_AI, .assistance = KS_UNASSISTED};
}

// From the last few games against the opponent that was met most recently.
std::optional<LevelAdvice> advise_level(OpenStore& store, const Result& latest) {
    constexpr std::size_t considered = 5;
    constexpr int fewest = 3;
    const std::optional<Strategy> strategy = store.plugins().find_strategy(latest.ai);
    if (!strategy || strategy->level_count() == 1 || latest.level == 0 ||
        latest.level > strategy->level_count()) {
        return std::nullopt;
    }
    Filter filter = own_results(latest.game);
    filter.variant = latest.variant;
    filter.ai = latest.ai;
    filter.level = latest.level;
    LevelAdvice advice{.opponent = {.id = latest.ai, .level = latest.level}, .from = latest.level};
    double points = 0;
    for (const Result& result : store.results().list(filter, {0, considered})) {
        ++advice.games;
        advice.wins += result.verdict == KS_WIN ? 1 : 0;
        points += result.verdict == KS_WIN ? 1 : result.verdict == KS_DRAW ? 0.5 : 0;
    }
    if (advice.games < fewest) {
        return std::nullopt;
    }
    if (points >= 0.7 * advice.games) {
        advice.opponent.level = std::min(latest.level + 1, strategy->level_count());
    } else if (points <= 0.2 * advice.games) {
        advice.opponent.level = std::max(latest.level - 1, 1U);
    }
    return advice;
}

void add_reviews(Progress& progress, const std::vector<ReviewSummary>& newest_first) {
    std::array<double, game_phases> lost{};
    std::array<int, game_phases> moves{};
    for (const ReviewSummary& summary : newest_first) {
        const Performance& played = summary.performance;
        for (std::size_t phase = 0; phase < game_phases; ++phase) {
            lost.at(phase) += played.phase_chances_lost.at(phase);
            moves.at(phase) += played.phase_moves.at(phase);
        }
        // A game given up before any move says nothing of accuracy.
        if (played.phase_moves != std::array<int, game_phases>{}) {
            progress.accuracy.insert(progress.accuracy.begin(), played.accuracy);
        }
    }
    for (std::size_t phase = 0; phase < game_phases; ++phase) {
        if (moves.at(phase) > 0) {
            progress.loss_by_phase.at(phase) = lost.at(phase) / moves.at(phase);
        }
    }
}

} // namespace

Progress progress_in(OpenStore& store, const std::string& game) {
    Progress progress;
    add_reviews(progress, Summaries(store).latest(game, Progress::most_reviews));
    for (const Result& latest : store.results().list(own_results(game), {0, 1})) {
        constexpr std::int64_t days_searched = 366;
        Filter recent = own_results(game);
        recent.since =
            std::max<std::int64_t>(latest.finished_at / milliseconds_per_day - days_searched, 0) *
            milliseconds_per_day;
        progress.days = store.results().totals(recent, KS_GROUP_DAY);
        progress.days.erase(progress.days.begin(),
                            progress.days.end() - static_cast<std::ptrdiff_t>(std::min(
                                                      progress.days.size(), Progress::most_days)));
        progress.advice = advise_level(store, latest);
    }
    return progress;
}

} // namespace kansosen
