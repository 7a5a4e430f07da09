import QtQuick
import Kansosen

// What was left out of a file or a paste that has been opened, or read by a guess.
Sheet {
    id: sheet

    property string notes

    title: qsTr("Check what was read")
    actions: SheetButton {
        objectName: "closeImportNotes"
        text: qsTr("Close")
        onClicked: sheet.close()
    }

    Callout {
        objectName: "importNotes"
        iconPath: Icons.warning
        tint: Theme.accentText
        text: sheet.notes
    }

    Paragraph {
        text: qsTr("If a move is missing or wrong, mend the text and open it again.")
        small: true
    }
}
