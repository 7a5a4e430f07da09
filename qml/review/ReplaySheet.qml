import QtQuick
import QtQuick.Layouts
import Kansosen

// Starts the reviewed board again, against the AI.
Sheet {
    id: sheet

    function replayAs(seat: int): void {
        close();
        App.review.replayAs(seat);
    }

    title: qsTr("Rematch")

    actions: [
        SheetButton {
            objectName: "replayAs/0"
            text: qsTr("I go first")
            primary: true
            onClicked: sheet.replayAs(0)
        },
        SheetButton {
            objectName: "replayAs/1"
            text: qsTr("I go second")
            primary: true
            onClicked: sheet.replayAs(1)
        }
    ]

    PlainText {
        text: qsTr("Play the computer from the same start, on either side. It is not counted as a result.")
        color: Theme.dimText
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
