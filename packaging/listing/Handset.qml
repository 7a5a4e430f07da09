import QtQuick
import Kansosen

// A picture of the app in a plain rim, which also rounds its corners.
Item {
    id: handset

    property alias source: screen.source

    width: 390
    height: 844
    transformOrigin: Item.TopLeft

    Image {
        id: screen

        anchors.fill: parent
        // Shrinking it as it is read is smoother than as it is drawn.
        sourceSize.width: 2 * handset.width * handset.scale
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -border.width
        radius: 26
        color: "transparent"
        border.width: 10
        border.color: Theme.background
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -12
        radius: 28
        color: "transparent"
        border.width: 3
        border.color: "#05080a"
    }
}
