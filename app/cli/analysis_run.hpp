// Analysis for a command, which waits for it.
#pragma once

#include "core/analysis/analysis.hpp"

namespace kansosen::cli {

// The analyst runs in this process, in an instance of its own, and takes as long as it takes.
class AnalysisRun {
public:
    AnalysisRun(const PluginChoices& choices, Notify notify, AnalysisWishes wishes)
        : m_searches(make_thread_runner(), m_events.dispatcher(), std::move(notify),
                     {.beyond_cap = for_ever, .without_cap = for_ever}),
          m_analysis(choices, m_searches, std::move(wishes)) {}

    [[nodiscard]] const Analysis& analysis() const { return m_analysis; }
    SearchService& searches() { return m_searches; }

    // Answers arrive within this call.
    void wait_until(const std::function<bool()>& is_done) { m_events.run_until(is_done); }

private:
    static constexpr std::chrono::hours for_ever{24 * 365};

    EventQueue m_events;
    SearchService m_searches;
    Analysis m_analysis;
};

} // namespace kansosen::cli
