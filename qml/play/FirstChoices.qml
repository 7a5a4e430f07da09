pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen.Board

// The choices that begin a move, such as swapping sides. They stand beside a page's actions.
RowLayout {
    id: row

    required property BoardModel board
    // The width that they share with the actions, and how much of it they take.
    required property real room
    readonly property real taken: count > 0 ? Math.round(room * count / (count + 2.8)) : 0
    readonly property int count: board && board.prompt === "" ? board.choices.length : 0

    width: Math.max(0, taken - Theme.gap)
    spacing: Theme.gap

    Repeater {
        model: row.count

        ChoiceButton {
            board: row.board
            fill: Qt.tint(Theme.surface, Qt.alpha(Theme.accent, 0.2))
        }
    }
}
