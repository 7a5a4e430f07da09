import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// A row of GameNumbers' moves.
CardButton {
    id: entry

    required property int ply
    required property int number
    required property int seat
    required property string move
    required property int grade
    required property string value
    required property string loss
    required property bool isExact
    // For the mover's piece. None where the sides have a column each.
    property BoardModel board
    readonly property string mark: ["?!", "?", "??"][grade - PositionDisplay.Inaccuracy] ?? ""
    readonly property color ink: grade >= PositionDisplay.Mistake ? Theme.bad : mark ? Theme.accentText : Theme.text
    readonly property string title: number ? qsTr("Move %1, %2").arg(number).arg(move + mark) : move

    objectName: `valuedMove/${ply}`
    padding: 0
    rightPadding: 6
    text: loss ? qsTr("%1, value %2, loss %3").arg(title).arg(value).arg(loss) : value ? qsTr("%1, value %2").arg(title).arg(value) : title
    focusPolicy: Qt.NoFocus // The page's keys step through the moves.

    contentItem: RowLayout {
        spacing: 0

        Caption {
            text: entry.number || ""
            oneLine: true
            font.pixelSize: Theme.tinyType
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: Theme.scaled(23)
            Layout.rightMargin: 5
            Accessible.ignored: true
        }

        SeatIcon {
            visible: entry.board !== null
            model: entry.board
            seat: entry.seat
            dark: Theme.dark
            Layout.preferredWidth: Theme.scaled(22)
            Layout.preferredHeight: Theme.scaled(22)
            Layout.rightMargin: 6
        }

        PlainText {
            text: entry.move + entry.mark
            oneLine: true
            color: entry.ink
            Layout.fillWidth: true
            Accessible.ignored: true
        }

        Caption {
            text: entry.value
            oneLine: true
            color: entry.isExact ? Theme.text : Theme.dimText
            font.weight: entry.isExact ? Font.DemiBold : Font.Normal
            Accessible.ignored: true
        }

        Caption {
            text: entry.loss
            oneLine: true
            color: entry.mark ? entry.ink : Theme.dimText
            horizontalAlignment: Text.AlignRight
            leftPadding: 4
            Layout.minimumWidth: Theme.scaled(40)
            Accessible.ignored: true
        }
    }
}
