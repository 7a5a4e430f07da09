#include "core/play/advisor.hpp"

#include "core/base/language.hpp"

namespace kansosen {

Advisor::Advisor(Analysis analysis, std::function<void()> on_change)
    : m_analysis(std::move(analysis)), m_on_change(std::move(on_change)) {}

void Advisor::ask(const LineOfPlay& line) {
    clear();
    try {
        m_ticket = m_analysis.ask(line, Purpose::advice,
                                  [this, position = line.current()](Valuation found) {
                                      receive(position, std::move(found));
                                  });
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
}

void Advisor::clear() {
    stop();
    m_values.clear();
    m_error.clear();
}

void Advisor::receive(const Position& position, Valuation found) {
    m_values = std::move(found.values);
    m_error = found.error;
    try {
        if (m_values.size() > 1) {
            m_values = GradedMoves(position, m_values).values();
        }
    } catch (const GameFault& fault) {
        m_error = message_of(fault);
    }
    if (found.is_final) {
        stop();
    }
    m_on_change();
}

} // namespace kansosen
