pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen.Board

// What a half-entered move still needs, with its choices and a way out. It takes the place of a
// page's actions, so the board is neither moved nor covered.
Rectangle {
    id: bar

    required property Board board
    readonly property int count: visible ? board.model.choices.length : 0

    function focusChoice(index: int): void {
        choices.itemAt(Math.max(0, Math.min(count - 1, index)))?.forceActiveFocus(Qt.TabFocusReason);
    }

    objectName: "movePrompt"
    height: Theme.barHeight + (count > 0 ? grid.implicitHeight + 4 : 0)
    visible: words.text !== ""
    radius: Theme.radius
    color: Theme.surface
    border.width: 2
    border.color: Theme.accentText
    Accessible.role: Accessible.Grouping
    Accessible.name: words.text
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: board.model.cancel()

    Spoken {
        text: bar.board.visible ? words.text || (bar.board.model?.status ?? "") : ""
    }

    // Keeps touches from whatever lies beneath.
    MouseArea {
        anchors.fill: parent
    }

    PlainText {
        id: words

        objectName: "movePrompt/text"
        x: Theme.padding
        y: 2
        width: cancel.x - x - Theme.gap
        height: Theme.barHeight - 4
        text: bar.board.model?.prompt ?? ""
        color: Theme.accentText
        font.weight: Font.DemiBold
        fontSizeMode: Text.Fit
        wrapMode: Text.Wrap
    }

    GridLayout {
        id: grid

        x: Theme.gap
        y: Theme.barHeight - 4
        width: parent.width - 2 * x
        columns: bar.count === 3 || bar.count > 4 ? 3 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            id: choices

            model: bar.count
            onItemAdded: (index, item) => {
                if (index === 0 && bar.board.usesKeys) {
                    item.forceActiveFocus(Qt.TabFocusReason);
                }
            }

            ChoiceButton {
                board: bar.board.model
                Keys.onLeftPressed: bar.focusChoice(index - 1)
                Keys.onRightPressed: bar.focusChoice(index + 1)
            }
        }
    }

    ActionButton {
        id: cancel

        objectName: "cancelMove"
        x: parent.width - width - 4
        y: 4
        text: qsTr("Cancel")
        fill: "transparent"
        iconPath: Icons.close
        onClicked: bar.board.model.cancel()
    }
}
