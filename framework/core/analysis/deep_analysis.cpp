#include "core/analysis/deep_analysis.hpp"

#include "core/analysis/refinement.hpp"
#include "core/base/language.hpp"

#include <cmath>

namespace kansosen {
namespace {

// An analyst shares out a known time between proofs and estimates, so it is given rounds and not
// one endless search. Each is three times as long as the one before, and the last takes five hours.
constexpr double first_round_ms = 1000;
constexpr double round_growth = 3;
constexpr int most_rounds = 10;

} // namespace

DeepAnalysis::DeepAnalysis(GameAnalysis& review, Analysis analysis, std::function<void()> on_report,
                           std::function<void()> on_end)
    : m_review(review), m_analysis(std::move(analysis)), m_on_report(std::move(on_report)),
      m_on_end(std::move(on_end)) {}

void DeepAnalysis::set_mode(StudyMode mode) {
    pause();
    m_mode = mode;
    m_moves_tried.clear();
    m_error.clear();
}

void DeepAnalysis::look_at(const LineOfPlay& line) {
    if (m_line && m_line->length() == line.length() &&
        common_length(*m_line, line) == line.length()) {
        return;
    }
    set_mode(m_mode == StudyMode::solving ? StudyMode::off : m_mode);
    m_line = line;
    m_progress = {};
    m_rounds_done = 0;
}

void DeepAnalysis::pause() {
    if (!is_thinking()) {
        return;
    }
    m_ticket.reset();
    try {
        hand_over(std::exchange(m_found, {}));
    } catch (const GameFault& fault) {
        m_mode = StudyMode::off;
        m_error = message_of(fault);
    }
}

void DeepAnalysis::hand_over(Findings found) {
    const Position& position = m_line.value().current();
    if (const Findings* known = m_review.game().findings_at(position);
        known != nullptr && *known != found) {
        ++m_improvements;
        for (auto& [later, findings] :
             refined_along_lines(position, found.first_look, m_review.game().findings())) {
            m_review.improve(later, std::move(findings));
        }
        m_review.improve(position, std::move(found));
    }
}

void DeepAnalysis::go_on() {
    if (m_mode == StudyMode::off || !m_line || is_thinking() || m_review.is_thinking()) {
        return;
    }
    try {
        const Findings* known = m_review.game().findings_at(m_line->current());
        const std::optional<Request> work =
            known != nullptr ? next_work(known->first_look) : std::nullopt;
        if (work) {
            m_ticket =
                m_analysis.study(*m_line, *work, [this, asked = *work](const Valuation& found) {
                    receive(asked, found);
                });
            m_found = *known;
            m_search_start = std::chrono::steady_clock::now();
        } else if (m_mode == StudyMode::solving) {
            m_mode = StudyMode::off;
        }
    } catch (const Error& failure) {
        m_mode = StudyMode::off;
        m_error = message_of(failure);
    }
}

std::optional<Request> DeepAnalysis::next_work(const MoveValues& values) const {
    const auto open = std::ranges::find_if(values, [&](const MoveValue& value) {
        return !is_wholly_proved(value) && std::ranges::count(m_moves_tried, value.move) == 0;
    });
    if (open == values.end() || (m_mode == StudyMode::refining && m_rounds_done == most_rounds)) {
        return std::nullopt;
    }
    if (m_mode == StudyMode::refining) {
        const double time_ms = first_round_ms * std::pow(round_growth, m_rounds_done);
        return Request{.goal = KS_GOAL_VALUE_MOVES, .time_ms = static_cast<std::uint32_t>(time_ms)};
    }
    // The result comes first, because showing that the other moves are no better is far quicker
    // than finding what each is worth.
    if (m_moves_tried.empty() && !m_progress.solution) {
        return Request{.exact = true};
    }
    return Request{.goal = KS_GOAL_VALUE_MOVES, .exact = true, .moves = {open->move}};
}

void DeepAnalysis::receive(const Request& work, const Valuation& found) {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_search_start;
    m_progress.nodes_per_second =
        static_cast<double>(found.nodes) / std::max(elapsed.count(), 1e-3);
    // A search for the best move gives the others only as bounds.
    const bool is_taken =
        work.goal == KS_GOAL_VALUE_MOVES && refine(m_found, found.values, found.nodes);
    if (is_taken && m_progress.solution) {
        refine_by_best(m_found, *m_progress.solution);
    }
    if (is_taken || (work.exact && open_depth(found.values) != 0)) {
        m_progress.depth = open_depth(found.values);
        m_progress.certainty = found.certainty;
    }
    if (found.is_final) {
        conclude(work, found);
        m_on_end();
    } else {
        m_on_report();
    }
}

void DeepAnalysis::conclude(const Request& work, const Valuation& found) {
    if (!found.error.empty()) {
        m_mode = StudyMode::off;
        m_error = found.error;
    } else if (!work.exact) {
        ++m_rounds_done;
    } else {
        const MoveValue& answer = found.values.front();
        m_moves_tried.push_back(answer.move);
        if (work.goal == KS_GOAL_BEST_MOVE && is_proved(answer)) {
            refine_by_best(m_found, answer);
            m_progress.solution = answer;
        }
    }
    pause();
}

} // namespace kansosen
