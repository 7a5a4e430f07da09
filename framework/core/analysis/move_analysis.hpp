// Has one move judged as carefully as a review would, but without knowing how the game went on.
#pragma once

#include "core/analysis/analysis.hpp"
#include "core/analysis/settling.hpp"

namespace kansosen {

class MoveAnalysis {
public:
    // The moves of the position, or else why there are none.
    using Listener = std::function<void(std::optional<GradedMoves>, const std::string& error)>;

    explicit MoveAnalysis(Analysis analysis) : m_analysis(std::move(analysis)) {}
    MoveAnalysis(const MoveAnalysis&) = delete;
    MoveAnalysis& operator=(const MoveAnalysis&) = delete;
    MoveAnalysis(MoveAnalysis&&) = delete;
    MoveAnalysis& operator=(MoveAnalysis&&) = delete;
    ~MoveAnalysis() = default;

    [[nodiscard]] const Analysis& analysis() const { return m_analysis; }
    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }

    // About a move at the end of the line, in place of any earlier one. The listener never runs
    // from within the call. Throws the Error that Analysis::ask() would.
    void judge(const LineOfPlay& line, Move move, Listener listener);
    void cancel() { m_ticket.reset(); }

private:
    struct Task {
        LineOfPlay line;
        Move move;
        Listener listener;
    };

    void ask(const Task& task, Findings known, const std::vector<Move>& doubts);
    void receive(const Task& task, Findings found, std::string error);

    Analysis m_analysis;
    SearchTicket m_ticket;
};

} // namespace kansosen
