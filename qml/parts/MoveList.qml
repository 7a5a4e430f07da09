pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

Card {
    id: list

    required property PositionDisplay display
    property bool selectable: false

    signal chosen(int ply)

    padding: Theme.gap
    Layout.fillWidth: true
    Layout.fillHeight: true

    contentItem: GridView {
        id: grid

        model: list.display.moves
        cellWidth: Math.floor(width / 4)
        cellHeight: list.selectable ? Theme.touch : 34
        clip: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        onHeightChanged: revealing.restart()

        delegate: CardButton {
            id: entry

            required property int number
            required property string move

            objectName: `move/${number}`
            width: grid.cellWidth
            height: grid.cellHeight
            padding: 0
            text: qsTr("Move %1, %2").arg(number).arg(move)
            enabled: list.selectable
            focusPolicy: Qt.NoFocus
            borderColor: list.selectable && number === list.display.ply ? Theme.accent : "transparent"
            onClicked: list.chosen(number)

            contentItem: RowLayout {
                spacing: 6

                Caption {
                    text: qsTr("%1.").arg(entry.number) // Moves may be numbers too.
                    horizontalAlignment: Text.AlignRight
                    Layout.preferredWidth: 28
                }

                PlainText {
                    text: entry.move
                    font.weight: entry.number === list.display.ply ? Font.DemiBold : Font.Normal
                    Layout.fillWidth: true
                }
            }
        }

        // Once the view has laid out its new rows.
        Timer {
            id: revealing

            interval: 0
            onTriggered: grid.positionViewAtIndex(Math.max(0, list.display.ply - 1), GridView.Contain)
        }

        Connections {
            target: list.display

            function onChanged(): void {
                revealing.restart();
            }
        }

        Caption {
            parent: grid
            anchors.centerIn: parent
            visible: grid.count === 0
            text: qsTr("The moves will appear here")
        }
    }
}
