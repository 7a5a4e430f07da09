// Asks the game's analyst for the value of every move in one position at a time.
#pragma once

#include "core/analysis/analysis.hpp"
#include "core/analysis/grading.hpp"

namespace kansosen {

class Advisor {
public:
    // `on_change` runs as the values come in, and never from within a call to this object.
    Advisor(Analysis analysis, std::function<void()> on_change);
    Advisor(const Advisor&) = delete;
    Advisor& operator=(const Advisor&) = delete;
    ~Advisor() = default;

    // About the end of the line, where the game is not over. Replaces any earlier question.
    void ask(const LineOfPlay& line);
    void clear();

    // Stops thinking, but keeps the values so far.
    void stop() { m_ticket.reset(); }

    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }
    [[nodiscard]] const std::vector<MoveValue>& values() const { return m_values; } // Best first.
    [[nodiscard]] const std::string& error() const { return m_error; }

private:
    void receive(const Position& position, Valuation found);

    Analysis m_analysis;
    std::function<void()> m_on_change;
    std::vector<MoveValue> m_values;
    std::string m_error;
    SearchTicket m_ticket;
};

} // namespace kansosen
