pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

Card {
    id: list

    required property PositionDisplay display
    property bool selectable: false
    // A review is about the move that comes next, and play about the one just made.
    readonly property int current: display.ply + (selectable ? 1 : 0)
    readonly property int columns: (display.movesAreBrief ? 4 : 2) / (Theme.largeText ? 2 : 1)

    signal chosen(int ply)

    padding: Theme.gap
    Layout.fillWidth: true
    Layout.fillHeight: true

    contentItem: GridView {
        id: grid

        model: list.display.moves
        cellWidth: Math.floor(width / list.columns)
        cellHeight: list.selectable ? Theme.touch : 34
        clip: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        onHeightChanged: revealing.restart()

        delegate: CardButton {
            id: entry

            required property int ply
            required property int number
            required property int seat
            required property string move
            required property int grade
            required property bool isVariation
            readonly property string mark: ["?!", "?", "??"][grade - PositionDisplay.Inaccuracy] ?? ""

            objectName: `move/${ply}`
            width: grid.cellWidth
            height: grid.cellHeight
            padding: 0
            text: number ? qsTr("Move %1, %2").arg(number).arg(move + mark) : move
            enabled: list.selectable
            focusPolicy: Qt.NoFocus
            borderColor: list.selectable && ply === list.current ? Theme.accentText : "transparent"
            onClicked: list.chosen(ply)

            contentItem: RowLayout {
                spacing: 6

                Caption {
                    text: entry.number ? qsTr("%1.").arg(entry.number) : "" // Moves may be numbers too.
                    horizontalAlignment: Text.AlignRight
                    Layout.preferredWidth: Theme.scaled(28)
                }

                SeatIcon {
                    objectName: `moveSeat/${entry.ply}`
                    visible: !list.display.movesAreBrief
                    model: list.display.board
                    seat: entry.seat
                    dark: Theme.dark
                    Layout.preferredWidth: Theme.scaled(22)
                    Layout.preferredHeight: Theme.scaled(22)
                }

                PlainText {
                    text: entry.move + entry.mark
                    oneLine: true
                    color: entry.grade >= PositionDisplay.Mistake ? Theme.bad : entry.mark ? Theme.accentText : Theme.text
                    font.italic: entry.isVariation
                    font.weight: entry.ply === list.current ? Font.DemiBold : Font.Normal
                    Layout.fillWidth: true
                }
            }
        }

        // Once the view has laid out its new rows.
        Timer {
            id: revealing

            interval: 0
            onTriggered: grid.positionViewAtIndex(Math.max(0, Math.min(list.current, grid.count) - 1), GridView.Contain)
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
