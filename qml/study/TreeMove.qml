import QtQuick
import Kansosen
import Kansosen.Board

// One move of the tree, above its value.
CardButton {
    id: entry

    required property var move
    property bool isInVariation: false
    readonly property bool leftKnownPlay: !isInVariation && move.ply === App.explorer.knownPlayEnd + 1
    readonly property string mark: ["?!", "?", "??"][move.grade - PositionDisplay.Inaccuracy] ?? ""

    height: Theme.scaled(Theme.touch)
    padding: 4
    text: move.number ? qsTr("Move %1, %2").arg(move.number).arg(move.name + mark) : move.name
    Accessible.description: Array.of(move.figure, move.hasNote ? qsTr("has a note") : "", leftKnownPlay ? qsTr("left known play") : "").filter(Boolean).join(", ")
    focusPolicy: Qt.NoFocus
    borderColor: move.isCurrent ? Theme.accentText : "transparent"

    contentItem: Item {
        Caption {
            id: number

            height: name.height
            width: Theme.scaled(20)
            text: entry.move.number || ""
            font.pixelSize: Theme.leastType
            horizontalAlignment: Text.AlignRight
            Accessible.ignored: true
        }

        SeatIcon {
            id: mover

            objectName: entry.isInVariation ? "" : `moveSeat/${entry.move.ply}`
            x: number.width + 4
            width: visible ? name.height : 0
            height: width
            visible: !App.review.display.movesAreBrief
            model: App.review.display.board
            seat: entry.move.seat
            dark: Theme.dark
        }

        PlainText {
            id: name

            x: mover.x + mover.width + (mover.visible ? 4 : 0)
            width: parent.width - x
            height: parent.height * 0.58
            text: entry.move.name + entry.mark
            oneLine: true
            color: entry.move.grade >= PositionDisplay.Mistake ? Theme.bad : entry.mark ? Theme.accentText : Theme.text
            font.italic: entry.isInVariation
            font.weight: entry.isInVariation ? Font.Normal : Font.DemiBold
            Accessible.ignored: true
        }

        Icon {
            x: number.width - size
            y: name.height + 1
            visible: entry.move.hasNote || entry.leftKnownPlay
            path: entry.move.hasNote ? Icons.pencil : Icons.book
            color: Theme.accentText
            size: 13
        }

        Caption {
            x: name.x
            y: name.height
            width: name.width
            height: parent.height - y
            text: entry.move.figure
            oneLine: true
            font.pixelSize: Theme.leastType
            Accessible.ignored: true
        }
    }
}
