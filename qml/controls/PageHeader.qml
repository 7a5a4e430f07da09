import QtQuick
import QtQuick.Layouts

// A page's title, with Back before it and any buttons that are declared inside after it.
RowLayout {
    id: header

    property string title
    // It takes no room of its own. Large text has room for one line, so there it replaces the title if it fits.
    property string subtitle
    property bool hasBack: true

    signal backWanted

    height: Theme.barHeight
    spacing: 0

    IconButton {
        objectName: "back"
        visible: header.hasBack
        text: qsTr("Back")
        iconPath: Icons.back
        onClicked: header.backWanted()
    }

    Heading {
        id: heading

        text: Theme.largeText && header.subtitle && shrunk.advanceWidth + Theme.padding < width ? header.subtitle : header.title
        rightPadding: text === header.subtitle ? Theme.gap : 0
        oneLine: true
        font.pixelSize: Theme.titleType
        leftPadding: header.hasBack ? 0 : Theme.margin
        bottomPadding: caption.visible ? 16 : 0
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.touch
        Accessible.role: Accessible.Heading

        TextMetrics {
            id: shrunk

            text: header.subtitle
            font.pixelSize: Theme.leastType
            font.weight: Font.DemiBold
        }

        Caption {
            id: caption

            objectName: "subtitle"
            x: heading.leftPadding
            y: heading.height - height - 2
            width: heading.width - x - 4
            height: 18
            visible: text !== "" && !Theme.largeText
            text: header.subtitle
            oneLine: true
        }
    }
}
