#include "core/analysis/move_analysis.hpp"

#include "core/base/language.hpp"

namespace kansosen {

void MoveAnalysis::judge(const LineOfPlay& line, Move move, Listener listener) {
    ask({line, move, std::move(listener)}, {}, {});
}

void MoveAnalysis::ask(const Task& task, Findings known, const std::vector<Move>& doubts) {
    m_ticket = m_analysis.find(task.line, Purpose::coaching, std::move(known), doubts,
                               [this, task = task](Findings found, const std::string& error) {
                                   receive(task, std::move(found), error);
                               });
}

void MoveAnalysis::receive(const Task& task, Findings found, std::string error) {
    m_ticket.reset();
    std::optional<GradedMoves> moves;
    try {
        if (error.empty()) {
            Settlement settlement =
                settle(task.line.current(), found, {task.move}, points_at_stake(task.line.start()));
            if (!settlement.doubts.empty()) {
                ask(task, std::move(found), settlement.doubts);
                return;
            }
            moves = std::move(settlement.moves);
        }
    } catch (const Error& failure) {
        error = message_of(failure);
    }
    task.listener(std::move(moves), error);
}

} // namespace kansosen
