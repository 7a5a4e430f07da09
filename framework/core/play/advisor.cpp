#include "core/play/advisor.hpp"

#include "core/base/language.hpp"

namespace kansosen {

Advisor::Advisor(const Workspace& workspace, SearchService& searches,
                 std::function<void()> on_change)
    : m_workspace(workspace), m_searches(searches), m_on_change(std::move(on_change)) {}

void Advisor::ask(const LineOfPlay& line) {
    clear();
    try {
        const Strategy analyst = m_workspace.analyst_for(line.game());
        m_ticket =
            m_searches.submit(SearchJob::at_end_of(line, analyst, m_workspace.options_for(analyst),
                                                   {.goal = KS_GOAL_VALUE_MOVES}),
                              Urgency::hint, [this](const SearchUpdate& news) { receive(news); });
    } catch (const Error& failure) {
        m_error = message_of(failure);
    }
}

void Advisor::clear() {
    stop();
    m_values.clear();
    m_error.clear();
}

void Advisor::receive(const SearchUpdate& update) {
    m_values = update.report.values;
    m_error = update.error;
    if (update.is_final) {
        stop();
    }
    m_on_change();
}

} // namespace kansosen
