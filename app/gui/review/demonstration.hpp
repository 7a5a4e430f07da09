#pragma once

#include "core/analysis/reasons.hpp"
#include "core/record/line_of_play.hpp"

#include <QTimer>

namespace kansosen::gui {

// "Show me": the reasons for a verdict one at a time, each with a line that plays itself.
class Demonstration {
public:
    // `step` is asked for each move in turn, and answers whether there is another.
    explicit Demonstration(std::function<bool()> step);

    // About the end of `line`. Without a reason that has a line to show, it shows best play.
    void begin(const LineOfPlay& line, const Verdict& verdict, std::vector<Explanation> reasons);
    // One line, which waits to be stepped through.
    void begin(const LineOfPlay& line, Explanation shown);
    void showNext();
    void pause() { m_timer.stop(); }
    void end();

    [[nodiscard]] bool isOn() const { return m_start.has_value(); }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] bool hasNext() const { return m_index + 1 < m_reasons.size(); }

    // Only while it is on.
    [[nodiscard]] const LineOfPlay& start() const { return m_start.value(); }
    [[nodiscard]] std::size_t firstPly() const { return m_start.value().length(); }
    [[nodiscard]] LineOfPlay line() const;
    [[nodiscard]] QString claim() const;
    [[nodiscard]] QString moves() const;

    int pace = 750; // ms a move.

private:
    QTimer m_timer;
    std::optional<LineOfPlay> m_start;
    std::vector<Explanation> m_reasons;
    std::size_t m_index = 0;
};

} // namespace kansosen::gui
