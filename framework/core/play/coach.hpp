// Looks over a move that a person has just made, and speaks up only about a blunder.
#pragma once

#include "core/analysis/move_analysis.hpp"

namespace kansosen {

class Coach {
public:
    // `on_done` runs once a move has been judged, and never from within a call to this object.
    Coach(Analysis analysis, Notify notify, std::function<void()> on_done);

    // About the line's last move. An analyst that fails leaves the coach silent, and tells the
    // user.
    void look_over(const LineOfPlay& line);
    void clear();

    [[nodiscard]] bool is_thinking() const { return m_analysis.is_thinking(); }

    // What is wrong with the move, without giving the better one away. Empty if all is well.
    [[nodiscard]] const std::string& warning() const { return m_warning; }

private:
    void judge_move(const Position& position, const Verdict& verdict);

    MoveAnalysis m_analysis;
    Notify m_notify;
    std::function<void()> m_on_done;
    std::string m_warning;
};

} // namespace kansosen
