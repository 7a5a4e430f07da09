#include "core/analysis/analysis.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"

#include <set>

namespace kansosen {
namespace {

// For an analyst that states no work for a review.
constexpr std::uint32_t review_time_ms = 150;

Request review_budget(const Strategy& analyst, bool is_second_look) {
    const Request stated = analyst.review_work(is_second_look);
    return stated.has_limit() ? stated
                              : Request{.time_ms = review_time_ms * (is_second_look ? 4 : 1)};
}

bool sets_budget(const Request& wished) {
    return wished.has_limit() || wished.level != 0;
}

Request budget_for(Purpose purpose, const Strategy& analyst, const Request& wished,
                   bool is_second_look) {
    if (purpose == Purpose::advice) {
        return wished;
    }
    Request budget = sets_budget(wished) ? wished : review_budget(analyst, is_second_look);
    // One thread, so that a review is the same each time and leaves the rest of the machine alone.
    budget.threads = std::max(wished.threads, 1U);
    return budget;
}

// As in "depth=10".
std::string work_text(const Request& request) {
    const AiSpec limits{.level = request.level,
                        .depth = request.depth,
                        .time_ms = request.time_ms,
                        .nodes = request.nodes};
    return limits.text().substr(1);
}

Urgency urgency_of(Purpose purpose) {
    return purpose == Purpose::advice || purpose == Purpose::coaching ? Urgency::hint
                                                                      : Urgency::review;
}

Valuation valuation_of(const SearchUpdate& update) {
    const Report& report = update.report;
    return {report.values, report.nodes, update.is_final, update.error, report.certainty};
}

// In the analyst's order. Empty if one of the moves has no value, since a verdict compares them.
MoveValues turned_back(const MoveValues& values, const Orientation& orientation,
                       const std::vector<Move>& moves) {
    MoveValues turned;
    for (const MoveValue& value : values) {
        for (const Move move : moves) {
            if (orientation.standard_move(move) == value.move && value.unit != KS_UNIT_NONE) {
                MoveValue& own = turned.emplace_back(value);
                own.move = move;
                own.line = orientation.original_line(move, value.line);
            }
        }
    }
    sort_best_first(turned);
    return turned.size() == moves.size() ? turned : MoveValues();
}

} // namespace

bool Analysis::covers(const Game& game) const {
    return !m_choices.analysts_for(game).empty();
}

bool Analysis::solves(const Game& game) const {
    return covers(game) && analyst_for(game).solves();
}

void Analysis::check(const Game& game, Purpose purpose) const {
    static_cast<void>(question_for(game, purpose));
}

Source Analysis::source_for(const Game& game) const {
    const Question question = question_for(game, Purpose::review);
    std::string work = work_text(question.request);
    if (gives_second_looks()) {
        work += " then " + work_text(question_for(game, Purpose::review, true).request);
    }
    if (!question.options.empty()) {
        // Options may name the user's files, which have no place in a review.
        const AiSpec options{.id = question.analyst.id(), .options = question.options};
        work += " options " + uuid_from(options.text());
    }
    return {question.analyst.id(), question.analyst.library().version(), work};
}

SearchTicket Analysis::ask(const LineOfPlay& line, Purpose purpose, Listener listener) const {
    if (purpose != Purpose::advice) {
        return ask_for_verdicts(line, purpose, {}, std::move(listener));
    }
    const Question question = question_for(line.game(), purpose);
    auto hear = [wants_best_only = m_wishes.wants_best_only,
                 listener = std::move(listener)](const SearchUpdate& update) {
        Valuation found = valuation_of(update);
        if (wants_best_only && !found.values.empty()) {
            found.values.resize(1);
        }
        listener(std::move(found));
    };
    return m_searches.submit(
        SearchJob::at_end_of(line, question.analyst, question.options, question.request),
        urgency_of(purpose), std::move(hear));
}

SearchTicket Analysis::find(const LineOfPlay& line, Purpose purpose, Findings known,
                            const std::vector<Move>& doubts, Finder finder) const {
    const bool is_final = !gives_second_looks();
    return ask_for_verdicts(line, purpose, doubts,
                            [known = std::move(known), doubts = doubts, is_final,
                             finder = std::move(finder)](Valuation found) {
                                Findings findings = known;
                                if (doubts.empty()) {
                                    findings = {.first_look = std::move(found.values),
                                                .is_final = is_final};
                                } else {
                                    findings.second_looks[doubts] = std::move(found.values);
                                }
                                findings.nodes += found.nodes;
                                finder(std::move(findings), found.error);
                            });
}

SearchTicket Analysis::study(const LineOfPlay& line, const Request& work, Listener listener) const {
    const Question question = question_for(line.game(), Purpose::advice);
    check_request(question.analyst, line.game(), work);
    return m_searches.submit(SearchJob::at_end_of(line, question.analyst, question.options, work),
                             Urgency::review,
                             [listener = std::move(listener)](const SearchUpdate& update) {
                                 listener(valuation_of(update));
                             });
}

// The analyst is shown the line turned the standard way, and remembers no earlier question. So its
// answer depends neither on which way round the game was played, nor on what was asked before.
SearchTicket Analysis::ask_for_verdicts(const LineOfPlay& line, Purpose purpose,
                                        const std::vector<Move>& doubts, Listener listener) const {
    const Question question = question_for(line.game(), purpose, !doubts.empty());
    const std::vector<Move> moves = doubts.empty() ? line.current().legal_moves() : doubts;
    const Orientation orientation = orient(line);
    SearchJob job = SearchJob::at_end_of(orientation.line(), question.analyst, question.options,
                                         question.request);
    std::set<Move> asked;
    for (const Move move : moves) {
        asked.insert(orientation.standard_move(move));
    }
    if (asked.size() < line.current().legal_moves().size()) {
        job.request.moves.assign(asked.begin(), asked.end());
    }
    job.is_fresh = job.request.time_ms == 0 && !question.analyst.always_repeats() &&
                   !question.analyst.is_external();
    auto hear = [orientation = orientation, moves = moves, analyst = question.analyst,
                 listener = std::move(listener)](const SearchUpdate& update) {
        if (!update.is_final) {
            return;
        }
        Valuation found{.nodes = update.report.nodes, .is_final = true, .error = update.error};
        try {
            if (found.error.empty()) {
                found.values = turned_back(update.report.values, orientation, moves);
            }
            if (found.error.empty() && found.values.empty()) {
                throw StrategyFault(analyst, Text("left a move without a value"));
            }
        } catch (const Error& failure) {
            found.error = message_of(failure);
        }
        listener(std::move(found));
    };
    return m_searches.submit(std::move(job), urgency_of(purpose), std::move(hear));
}

Analysis::Question Analysis::question_for(const Game& game, Purpose purpose,
                                          bool is_second_look) const {
    const Strategy analyst = analyst_for(game);
    const AiSpec spec = m_wishes.analyst.value_or(AiSpec());
    Request request = budget_for(purpose, analyst, spec.request(), is_second_look);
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

// Whoever names a budget gets no more than that.
bool Analysis::gives_second_looks() const {
    return !m_wishes.analyst || !sets_budget(m_wishes.analyst->request());
}

Orientation Analysis::orient(const LineOfPlay& line) const {
    const std::string start = line.start().text();
    if (!m_last_start || &m_last_start->game.table() != &line.game().table() ||
        m_last_start->text != start) {
        m_last_start =
            std::make_shared<KnownStart>(KnownStart{line.game(), start, Symmetries(line.start())});
    }
    return m_last_start->symmetries.orient(line);
}

} // namespace kansosen
