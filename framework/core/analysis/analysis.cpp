#include "core/analysis/analysis.hpp"

#include "core/base/language.hpp"

namespace kansosen {
namespace {

// For an analyst that names no depth at which to review.
constexpr std::uint32_t review_time_ms = 150;

Request budget_for(Purpose purpose, const Strategy& analyst, Request wished) {
    if (purpose == Purpose::advice || purpose == Purpose::closer_look) {
        return wished;
    }
    if (!wished.has_limit() && wished.level == 0) {
        wished.depth = analyst.review_depth();
        wished.time_ms = wished.depth != 0 ? 0 : review_time_ms;
    }
    // One thread, so that a review is the same each time and leaves the rest of the machine alone.
    wished.threads = std::max(wished.threads, 1U);
    return wished;
}

Urgency urgency_of(Purpose purpose) {
    return purpose == Purpose::advice || purpose == Purpose::coaching ? Urgency::hint
                                                                      : Urgency::review;
}

// A verdict compares moves, so it needs them all.
Valuation fit_for_verdicts(Valuation found, const Strategy& analyst, std::size_t legal_moves) {
    if (found.error.empty() &&
        (found.values.size() != legal_moves ||
         std::ranges::count(found.values, KS_UNIT_NONE, &MoveValue::unit) != 0)) {
        found.error = message_of(StrategyFault(analyst, Text("left a move without a value")));
    }
    if (!found.error.empty()) {
        found.values.clear();
    }
    sort_best_first(found.values);
    return found;
}

} // namespace

bool Analysis::covers(const Game& game) const {
    return !m_choices.analysts_for(game).empty();
}

void Analysis::check(const Game& game, Purpose purpose) const {
    static_cast<void>(question_for(game, purpose));
}

SearchTicket Analysis::ask(const LineOfPlay& line, Purpose purpose, Listener listener) const {
    const Question question = question_for(line.game(), purpose);
    auto hear = [purpose, analyst = question.analyst, wants_best_only = m_wishes.wants_best_only,
                 legal_moves = line.current().legal_moves().size(),
                 listener = std::move(listener)](const SearchUpdate& update) {
        Valuation found{update.report.values, update.report.nodes, update.is_final, update.error};
        if (wants_best_only && !found.values.empty()) {
            found.values.resize(1);
        }
        if (purpose == Purpose::advice) {
            listener(std::move(found));
        } else if (found.is_final) {
            listener(fit_for_verdicts(std::move(found), analyst, legal_moves));
        }
    };
    return m_searches.submit(
        SearchJob::at_end_of(line, question.analyst, question.options, question.request),
        urgency_of(purpose), std::move(hear));
}

Analysis::Question Analysis::question_for(const Game& game, Purpose purpose) const {
    const Strategy analyst = analyst_for(game);
    const AiSpec spec = m_wishes.analyst.value_or(AiSpec());
    Request request = budget_for(purpose, analyst, spec.request());
    request.goal = m_wishes.wants_best_only ? KS_GOAL_BEST_MOVE : KS_GOAL_VALUE_MOVES;
    request.exact = m_wishes.is_exact;
    request.seed = m_wishes.seed;
    check_request(analyst, game, request);
    return {analyst, m_choices.options_for(analyst, spec.options), request};
}

Strategy Analysis::analyst_for(const Game& game) const {
    if (m_wishes.analyst) {
        return m_choices.plugins().strategy(m_wishes.analyst->id);
    }
    Strategy usual = m_choices.analyst_for(game);
    if (m_wishes.is_exact && !usual.solves()) {
        const std::vector<Strategy> all = m_choices.analysts_for(game);
        if (const auto solver = std::ranges::find_if(all, &Strategy::solves); solver != all.end()) {
            return *solver;
        }
    }
    return usual;
}

} // namespace kansosen
