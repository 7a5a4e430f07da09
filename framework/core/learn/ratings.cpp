#include "core/learn/ratings.hpp"

#include "core/base/logging.hpp"

namespace kansosen {
namespace {

void read_games(Results& results, const std::string& game, Ratings::Played& played) {
    for (const Result& latest : results.list({.game = game}, {0, 1})) {
        played.last_finish = latest.finished_at;
    }
    const Filter own{.game = game, .mode = KS_MODE_AGAINST_AI, .assistance = KS_UNASSISTED};
    for (const Result& result : results.list(own, {0, Ratings::most_games})) {
        const double unless_won = result.verdict == KS_DRAW ? 0.5 : 0;
        played.outings.push_back(
            {result.id, opponent_in(result), result.verdict == KS_WIN ? 1 : unless_won});
    }
    std::reverse(played.outings.begin(), played.outings.end());
}

// Null if nothing differs from `known`.
std::shared_ptr<const Ratings::ByGame> read_changes(Results& results,
                                                    const Ratings::ByGame& known) {
    std::vector<Total> totals =
        results.totals({}, KS_GROUP_GAME | KS_GROUP_MODE | KS_GROUP_ASSISTANCE);
    std::sort(totals.begin(), totals.end());
    Ratings::ByGame found;
    for (const Total& total : totals) {
        found[total.game].totals.push_back(total);
    }
    bool has_changed = found.size() != known.size();
    for (auto& [game, played] : found) {
        const auto before = known.find(game);
        if (before != known.end() && before->second.totals == played.totals) {
            played = before->second;
        } else {
            read_games(results, game, played);
            has_changed = true;
        }
    }
    return has_changed ? std::make_shared<const Ratings::ByGame>(std::move(found)) : nullptr;
}

} // namespace

AiSpec opponent_in(const Result& result) {
    AiSpec named{.id = result.ai, .level = result.level};
    if (result.level != 0) {
        return named;
    }
    try {
        return read_record(result.record).players.at(result.seat == 0 ? 1 : 0).ai.value_or(named);
    } catch (const Error&) {
        return named; // Opening the game tells of the damage.
    }
}

void Ratings::refresh() {
    m_reading.drop_awaited();
    m_workspace.store().ask(
        m_reading,
        [known = m_played](OpenStore& store) { return read_changes(store.results(), *known); },
        [this](Answer<std::shared_ptr<const ByGame>> answer) {
            std::shared_ptr<const ByGame> changed;
            try {
                changed = answer.get();
                m_has_read = true;
            } catch (const Error& failure) {
                write_log(KS_LOG_WARNING, failure.what()); // The stats page tells of it.
            }
            if (changed) {
                m_played = std::move(changed);
                m_on_change();
            }
        });
}

std::vector<RatingStep> Ratings::history(const Game& game) const {
    const std::optional<Strategy> ladder = ladder_for(m_workspace.choices(), game);
    if (!ladder) {
        return {};
    }
    std::vector<RatingStep> steps;
    Rating rating = start_on(*ladder, game);
    for (const Outing& outing : played(game).outings) {
        if (const auto strength = strength_of(m_workspace.plugins(), outing.opponent)) {
            const double before = rating.value;
            rating = after_playing(rating, *strength, outing.score);
            steps.push_back({outing.result_id, rating, rating.value - before});
        }
    }
    return steps;
}

std::optional<AiSpec> Ratings::match_for(const Game& game) const {
    const std::optional<Strategy> ladder = ladder_for(m_workspace.choices(), game);
    if (!ladder) {
        return std::nullopt;
    }
    const std::vector<RatingStep> steps = history(game);
    return matched_to(*ladder,
                      (steps.empty() ? start_on(*ladder, game) : steps.back().after).value);
}

bool Ratings::is_new_to(const Game& game) const {
    const Preferences& preferences = m_workspace.preferences();
    return !game.is_puzzle() && played(game).totals.empty() &&
           preferences.under(last_choices_key(game)).empty() &&
           !stated_experience(preferences, game) && ladder_for(m_workspace.choices(), game);
}

Total Ratings::own_results(const Game& game) const {
    for (const Total& total : played(game).totals) {
        if (total.mode == KS_MODE_AGAINST_AI && total.assistance == KS_UNASSISTED) {
            return total;
        }
    }
    return {};
}

std::int64_t Ratings::last_finish(const Game& game) const {
    return played(game).last_finish;
}

const Ratings::Played& Ratings::played(const Game& game) const {
    static const Played nothing;
    const auto found = m_played->find(game.id());
    return found != m_played->end() ? found->second : nothing;
}

Rating Ratings::start_on(const Strategy& ladder, const Game& game) const {
    return first_rating(
        ladder, stated_experience(m_workspace.preferences(), game).value_or(Experience::played));
}

} // namespace kansosen
