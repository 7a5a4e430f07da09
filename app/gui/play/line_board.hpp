#pragma once

#include "core/analysis/grading.hpp"
#include "core/record/line_of_play.hpp"
#include "gui/board/board_model.hpp"

namespace kansosen::gui {

// A board that shows the end of a line of play, and animates from the line that it showed before.
class LineBoard {
public:
    explicit LineBoard(QObject* owner) : m_model(owner) {}

    // May throw GameFault.
    void show(LineOfPlay line, Seat viewer);

    // The next line is of another game.
    void forget();

    // Whether pieces have the numbers of their moves, in a game in which they stay where they are
    // placed. Both may throw GameFault.
    void setNumbered(bool numbered);
    [[nodiscard]] bool canBeNumbered(const LineOfPlay& line);

    // Of the position shown. The move that was `played` here is marked by its grade.
    void showValues(const MoveValues& values, std::optional<Move> played = {});
    void showCandidates(const std::vector<Move>& moves);

    [[nodiscard]] BoardModel* model() { return &m_model; }
    [[nodiscard]] const std::optional<LineOfPlay>& shown() const { return m_shown; }

private:
    [[nodiscard]] std::optional<BoardStep> stepTo(const LineOfPlay& next) const;
    [[nodiscard]] Placements numbersFor(const LineOfPlay& line, Seat viewer);

    BoardModel m_model;
    std::optional<LineOfPlay> m_shown;
    bool m_isNumbered = false;
    std::optional<bool> m_canBeNumbered; // Of the game shown, once it has been asked.
};

} // namespace kansosen::gui
