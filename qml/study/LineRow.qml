pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// A move's value and the best play after it. A tap on a move shows the line that far, and the keys
// that press a button show its first.
Pressable {
    id: row

    required property int index
    required property string value
    required property bool isProved
    required property list<string> moves
    required property int shownMove

    signal moveChosen(int move)

    objectName: `line/${index}`
    implicitHeight: Theme.touch
    text: qsTr("%1: %2").arg(isProved ? qsTr("%1, proved").arg(value) : value).arg(moves.slice(0, 8).join(", "))
    onClicked: moveChosen(0)
    onShownMoveChanged: strip.positionViewAtIndex(Math.max(0, shownMove), ListView.Contain)

    background: ButtonFace {
        button: row
        radius: 12
    }

    contentItem: Item {
        Badge {
            id: badge

            anchors.verticalCenter: parent.verticalCenter
            x: 4
            width: Math.max(implicitWidth, Theme.scaled(46))
            text: row.value
            filled: row.isProved
            tint: row.index === 0 ? Theme.accentText : Theme.dimText
        }

        ListView {
            id: strip

            anchors.fill: parent
            anchors.leftMargin: badge.width + Theme.gap
            orientation: ListView.Horizontal
            model: row.moves.length
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false

            delegate: PlainText {
                id: step

                required property int index

                objectName: `line/${row.index}/${index}`
                height: strip.height
                leftPadding: 6
                rightPadding: 6
                wrapMode: Text.NoWrap
                text: row.moves[index] ?? ""
                color: index === row.shownMove ? Theme.accentText : index === 0 ? Theme.text : Theme.dimText
                font.weight: index === 0 ? Font.DemiBold : Font.Normal
                font.underline: index === row.shownMove
                Accessible.ignored: true

                TapHandler {
                    gesturePolicy: TapHandler.ReleaseWithinBounds
                    onTapped: row.moveChosen(step.index)
                }
            }
        }
    }
}
