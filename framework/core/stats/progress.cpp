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

// Once is no habit, and a kind that points at nothing on the board gives nothing to work on.
std::optional<Habit> commonest_kind(const Game& game, const std::vector<ReviewSummary>& summaries) {
    std::map<std::string, int> counts;
    Habit habit;
    for (const ReviewSummary& summary : summaries) {
        for (const auto& [code, count] : summary.kinds) {
            habit.all_mistakes += count;
            counts[is_concrete(code) ? mistake_kind(game, code) : ""] += count;
        }
    }
    for (const auto& [kind, count] : counts) {
        if (!kind.empty() && count > habit.mistakes) {
            habit.kind = kind;
            habit.mistakes = count;
        }
    }
    return habit.mistakes > 1 ? std::optional(habit) : std::nullopt;
}

// A store groups by UTC days, and the player's are not even all of one length.
std::vector<Total> latest_days(OpenStore& store, Filter before, const Calendar& day_of) {
    std::vector<Total> days;
    for (std::size_t count = 0; count < Progress::most_days; ++count) {
        const std::vector<Result> latest = store.results().list(before, {0, 1});
        if (latest.empty()) {
            break;
        }
        const LocalDay day = day_of(latest.front().finished_at);
        Filter within = before;
        within.since = std::min(day.start, latest.front().finished_at);
        for (Total total : store.results().totals(within, 0)) {
            total.day = day.number;
            days.insert(days.begin(), total);
        }
        before.until = within.since;
        if (before.until <= 0) {
            break; // To a store, 0 is no limit.
        }
    }
    return days;
}

} // namespace

Progress progress_in(OpenStore& store, const std::string& game, const Calendar& day_of) {
    Progress progress;
    const std::vector<ReviewSummary> reviews =
        Summaries(store).latest(game, Progress::most_reviews);
    add_reviews(progress, reviews);
    if (const std::optional<Game> installed = store.plugins().find_game(game)) {
        progress.habit = commonest_kind(*installed, reviews);
    }
    progress.days = latest_days(store, own_results(game), day_of);
    for (const Result& latest : store.results().list(own_results(game), {0, 1})) {
        progress.advice = advise_level(store, latest);
    }
    return progress;
}

} // namespace kansosen
