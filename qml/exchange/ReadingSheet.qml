import QtQuick
import Kansosen

// Shown while a large file is read. Closing it in any way cancels that.
Sheet {
    id: sheet

    readonly property bool isReading: App.importer.isReading

    title: qsTr("Reading games…")
    onIsReadingChanged: if (!isReading) close()
    onAboutToHide: App.importer.cancel()

    actions: SheetButton {
        objectName: "cancelReading"
        text: qsTr("Cancel")
        onClicked: sheet.close()
    }

    Paragraph {
        objectName: "gamesRead"
        text: qsTr("Games so far: %L1").arg(App.importer.gamesRead)
        Accessible.role: Accessible.ProgressBar
    }
}
