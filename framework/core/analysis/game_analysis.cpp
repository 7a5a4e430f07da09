#include "core/analysis/game_analysis.hpp"

#include "core/base/language.hpp"

namespace kansosen {

GameAnalysis::GameAnalysis(Match match, Analysis analysis, std::function<void()> on_answer)
    : m_analysis(std::move(analysis)), m_on_answer(std::move(on_answer)), m_game(std::move(match)),
      m_missing(m_game.missing()) {}

void GameAnalysis::adopt(const PositionValues& known) {
    m_game.add_values(known);
    m_missing = m_game.missing();
    if (m_wanted && !m_wants_depth && m_game.values_at(m_wanted->current()) != nullptr) {
        m_wanted.reset();
    }
}

double GameAnalysis::share_done() const {
    return 1 -
           static_cast<double>(m_missing.size()) / static_cast<double>(m_game.line().length() + 1);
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

void GameAnalysis::look_at(const LineOfPlay& line, bool in_depth) {
    const bool was_busy_elsewhere = m_wanted.has_value();
    m_wanted.reset();
    m_wants_depth = in_depth;
    if (!line.current().is_over() && (in_depth || m_game.values_at(line.current()) == nullptr)) {
        m_wanted = line;
    }
    if (m_wanted || was_busy_elsewhere) {
        go_on();
    }
}

void GameAnalysis::go_on() {
    m_ticket.reset();
    if (!m_is_running || !m_error.empty() || (!m_wanted && is_complete())) {
        return;
    }
    try {
        const LineOfPlay line = m_wanted ? *m_wanted : m_game.line().up_to(next_ply());
        m_ticket = m_analysis.ask(
            line, is_looking_deeper() ? Purpose::closer_look : Purpose::review,
            [this, line = line](Valuation found) { receive(line, std::move(found)); });
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
}

void GameAnalysis::receive(const LineOfPlay& line, Valuation found) {
    m_error = found.error;
    try {
        if (m_error.empty()) {
            m_game.set_values(line.current(), std::move(found.values));
            m_wanted.reset();
            strike_off(line.length());
        }
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
    go_on();
    m_on_answer();
}

// Another ply that has the same position is noticed when its turn comes.
void GameAnalysis::strike_off(std::size_t ply) {
    const auto is_valued = [this](std::size_t at) {
        return m_game.values_at(m_game.line().at(at)) != nullptr;
    };
    if (const auto found = std::ranges::find(m_missing, ply);
        found != m_missing.end() && is_valued(ply)) {
        m_missing.erase(found);
    }
    m_missing.erase(m_missing.begin(), std::ranges::find_if_not(m_missing, is_valued));
}

} // namespace kansosen
