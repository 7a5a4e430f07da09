#include "core/analysis/game_analysis.hpp"

#include "core/base/language.hpp"

namespace kansosen {

GameAnalysis::GameAnalysis(Match match, Analysis analysis, std::function<void()> on_answer)
    : m_analysis(std::move(analysis)), m_on_answer(std::move(on_answer)), m_game(std::move(match)) {
}

void GameAnalysis::grade_from(std::size_t ply) {
    m_game.grade_from(ply);
    go_on();
}

void GameAnalysis::adopt(const Source& source, const PositionFindings& known,
                         std::optional<std::size_t> first_graded) {
    try {
        m_game.grade_from(first_graded.value_or(m_game.first_graded()));
        if (is_current(source)) {
            m_game.use_source(source);
            m_game.add_findings(known);
        }
        if (m_wanted && m_game.findings_at(m_wanted->current()) != nullptr) {
            m_wanted.reset();
        }
    } catch (const GameFault& fault) {
        m_error = message_of(fault);
    }
}

bool GameAnalysis::is_current(const Source& source) const {
    try {
        return m_analysis.source_for(m_game.line().game()) == source;
    } catch (const Error&) {
        return true; // Without an analyst, what was found before is the best there is.
    }
}

double GameAnalysis::share_done() const {
    const std::size_t plies = m_game.line().length() + 1;
    const std::size_t done = is_complete() ? plies : plies - next_ply() - 1;
    return static_cast<double>(done) / static_cast<double>(plies);
}

void GameAnalysis::retry() {
    m_error.clear();
    go_on();
}

void GameAnalysis::set_running(bool running) {
    if (std::exchange(m_is_running, running) != running) {
        go_on();
    }
}

void GameAnalysis::look_at(const LineOfPlay& line) {
    const bool was_busy_elsewhere = m_wanted.has_value();
    m_wanted.reset();
    if (!line.current().is_over() && m_game.findings_at(line.current()) == nullptr) {
        m_wanted = line;
    }
    if (m_wanted || was_busy_elsewhere) {
        go_on();
    }
}

void GameAnalysis::improve(const Position& position, Findings findings) {
    try {
        m_game.set_findings(position, std::move(findings));
    } catch (const GameFault& fault) {
        m_error = message_of(fault);
    }
    go_on();
}

void GameAnalysis::go_on() {
    m_ticket.reset();
    if (!m_is_running || !m_error.empty() || (!m_wanted && is_complete())) {
        return;
    }
    try {
        m_game.use_source(m_analysis.source_for(m_game.line().game()));
        if (m_wanted) {
            ask(*m_wanted, {});
        } else if (const std::optional<Doubt>& doubt = m_game.next_doubt()) {
            ask(m_game.line().up_to(doubt->ply), doubt->moves);
        }
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
}

void GameAnalysis::ask(const LineOfPlay& line, const std::vector<Move>& doubts) {
    const Findings* known = m_game.findings_at(line.current());
    m_ticket = m_analysis.find(
        line, Purpose::review, known != nullptr ? *known : Findings(), doubts,
        [this, position = line.current()](Findings found, const std::string& error) {
            receive(position, std::move(found), error);
        });
}

void GameAnalysis::receive(const Position& position, Findings found, const std::string& error) {
    m_error = error;
    try {
        if (m_error.empty()) {
            m_wanted.reset();
            m_game.set_findings(position, std::move(found));
        }
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
    go_on();
    m_on_answer();
}

} // namespace kansosen
