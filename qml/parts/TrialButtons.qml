pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The ways to play against the AI from a review.
RowLayout {
    id: buttons

    required property ReviewController review

    spacing: Theme.gap
    Layout.fillHeight: false

    SheetButton {
        objectName: "playOn"
        enabled: buttons.review.canPlayOn
        text: qsTr("Play from here")
        iconPath: Icons.play
        fill: Theme.surface
        onClicked: buttons.review.playOn()
    }

    SheetButton {
        objectName: "replay"
        text: qsTr("Replay")
        iconPath: Icons.again
        fill: Theme.surface
        onClicked: sides.open()

        Sheet {
            id: sides

            title: qsTr("Replay this board")

            actions: Repeater {
                model: 2

                SheetButton {
                    required property int index

                    objectName: `replayAs/${index}`
                    text: index === 0 ? qsTr("I go first") : qsTr("I go second")
                    primary: true
                    onClicked: {
                        sides.close();
                        buttons.review.replayAs(index);
                    }
                }
            }

            PlainText {
                text: qsTr("Play the AI from the same start, on either side. It is not counted as a result.")
                color: Theme.dimText
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }
    }
}
