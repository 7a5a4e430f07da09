import QtQuick
import Kansosen

// Why something could not be read, and what to do about it.
Sheet {
    id: sheet

    property string cause
    property string advice

    title: qsTr("This cannot be opened")

    actions: SheetButton {
        text: qsTr("Close")
        onClicked: sheet.close()
    }

    Callout {
        objectName: "importFailure"
        iconPath: Icons.warning
        tint: Theme.bad
        text: qsTr("%1.").arg(sheet.cause)
    }

    Paragraph {
        objectName: "importAdvice"
        text: sheet.advice
        small: true
    }
}
