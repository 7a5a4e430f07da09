import QtQuick
import QtQuick.Templates as T
import Kansosen

// Opens what other programs send, but never behind a sheet, whose answer is meant for the page
// that it covers.
Item {
    id: arrivals

    readonly property Item overlay: T.Overlay.overlay
    readonly property Item safeArea: T.ApplicationWindow.contentItem
    readonly property bool hasSheet: overlay?.visible ?? false
    readonly property bool isWaiting: App.inbox.count > 0

    Timer {
        interval: 100
        repeat: true
        running: arrivals.isWaiting && !arrivals.hasSheet
        onTriggered: App.inbox.openNext()
    }

    // Beside the overlay and not in it, where it would count as a sheet.
    Rectangle {
        id: note

        parent: arrivals.overlay?.parent ?? arrivals
        x: Math.round((parent.width - width) / 2)
        y: Theme.gap + (arrivals.safeArea?.y ?? 0)
        z: (arrivals.overlay?.z ?? 0) + 1
        // It keeps clear of the close button of a sheet that fills the screen.
        width: Math.min(words.implicitWidth + 2 * Theme.margin, parent.width - 2 * (Theme.touch + Theme.gap))
        height: words.implicitHeight + Theme.padding
        visible: arrivals.isWaiting && arrivals.hasSheet && !App.importer.isReading
        radius: Theme.radius
        color: Theme.text
        onVisibleChanged: if (visible) Speech.say(words.text)

        PlainText {
            id: words

            objectName: "arrivalNote"
            anchors.centerIn: parent
            width: note.width - 2 * Theme.margin
            text: qsTr("What you sent to Kansosen opens when you finish here.")
            color: Theme.background
            font.pixelSize: Theme.smallType
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            Accessible.role: Accessible.AlertMessage
        }
    }
}
