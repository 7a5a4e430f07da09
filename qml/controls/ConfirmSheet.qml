import QtQuick
import QtQuick.Layouts

// Asks before something that cannot be undone.
Sheet {
    id: sheet

    property alias text: explanation.text
    property alias verb: confirm.text

    signal confirmed

    actions: [
        SheetButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        SheetButton {
            id: confirm

            objectName: "confirm"
            primary: true
            onClicked: {
                sheet.close();
                sheet.confirmed();
            }
        }
    ]

    PlainText {
        id: explanation

        color: Theme.dimText
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
