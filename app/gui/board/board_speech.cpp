// What a screen reader says about a board's targets.
#include "core/board/tap_roles.hpp"
#include "gui/board/board_model.hpp"

#include <algorithm>

namespace kansosen::gui {

QString BoardModel::describe(const TargetArea& area, const Tap* next, const MoveHint* hint) const {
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
    return withHint(withPartInMove(text, area.target, next), hint);
}

// `next` is the tap there that would carry on, if any would.
QString BoardModel::withPartInMove(const QString& text, Target target, const Tap* next) const {
    if (std::ranges::count(m_input.entered(), target) > 0) {
        return tr("%1, selected").arg(text);
    }
    if (next != nullptr) {
        const ks_tap_role role = m_input.has_roles() ? next->role : KS_TAP_PLAIN;
        if (role == KS_TAP_TAKE) {
            return tr("%1, can be taken").arg(text);
        }
        return (role == KS_TAP_FROM ? tr("%1, can move") : tr("%1, legal move")).arg(text);
    }
    if (final_place_of(m_lastMove) == target) {
        return tr("%1, last move").arg(text);
    }
    const auto last = std::ranges::find(m_lastMove, target, &Tap::target);
    return last != m_lastMove.end() && last->role == KS_TAP_TAKE ? tr("%1, just taken").arg(text)
                                                                 : text;
}

QString BoardModel::withHint(QString text, const MoveHint* hint) {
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
