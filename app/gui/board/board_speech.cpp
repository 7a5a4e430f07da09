// What a screen reader says about a board's targets.
#include "gui/board/board_model.hpp"

#include <algorithm>

namespace kansosen::gui {

QString BoardModel::describe(const TargetArea& area, bool legal, const MoveHint* hint) const {
    const std::vector<Cell>& cells = scene()->view.cells;
    QString text = QString::fromStdString(cells[area.anchor].name.english());
    for (const std::size_t index : area.cells) {
        const QString name = QString::fromStdString(cells[index].name.english());
        if (index != area.anchor && cells[index].piece && !name.isEmpty() && !text.contains(name)) {
            //: Joins what a screen reader says about cells that act as one, such as a column's.
            text = tr("%1; %2").arg(text, name);
        }
    }
    if (const auto placed = scene()->numbers.find(played_cell(scene()->view, area));
        placed != scene()->numbers.end()) {
        text = tr("%1, move %2").arg(text, QString::number(placed->second.number));
    }
    if (std::ranges::count(m_input.entered(), area.target) > 0) {
        text = tr("%1, selected").arg(text);
    } else if (legal) {
        text = tr("%1, legal move").arg(text);
    } else if (!m_lastMove.empty() && m_lastMove.back() == area.target) {
        text = tr("%1, last move").arg(text);
    }
    if (hint != nullptr && hint->best) {
        text = tr("%1, best move").arg(text);
    }
    if (hint != nullptr && hint->mark != MoveHint::Plain) {
        const std::array marks{tr("%1, candidate"), tr("%1, played"), tr("%1, played, a mistake")};
        text = marks.at(hint->mark - 1).arg(text);
    }
    if (hint != nullptr && !hint->text.isEmpty()) {
        text = (hint->proved ? tr("%1, proved value %2") : tr("%1, estimated value %2"))
                   .arg(text, hint->text);
    }
    return text;
}

} // namespace kansosen::gui
