import QtQuick
import QtQuick.Layouts

// A page's title, with Back before it and any buttons that are declared inside after it.
RowLayout {
    id: header

    property string title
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
        text: header.title
        oneLine: true
        font.pixelSize: Theme.titleType
        leftPadding: header.hasBack ? 0 : Theme.margin
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.touch
        Accessible.role: Accessible.Heading
    }
}
