import QtQuick
import QtQuick.Layouts
import Kansosen

// Changes an AI or its level in mid-game, or gets a failed one going again.
Sheet {
    id: sheet

    required property PlayController game

    function openFor(seat: int): void {
        game.prepareReplacement(seat);
        open();
    }

    title: game.status.aiError ? qsTr("Your opponent could not move") : qsTr("Change opponent")

    actions: SheetButton {
        objectName: "replaceAi"
        text: sheet.game.status.aiError ? qsTr("Try again") : qsTr("Play on")
        primary: true
        onClicked: {
            sheet.close();
            sheet.game.replaceAi();
        }
    }

    PlainText {
        objectName: "aiError"
        visible: text !== ""
        text: sheet.game.status.aiError
        color: Theme.bad
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    AiPicker {
        objectName: "replacement"
        choice: sheet.game.replacement
    }

    Caption {
        visible: sheet.game.status.isCounted && !sheet.game.status.isWatched
        text: qsTr("With another opponent or level, the game counts as assisted.")
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
