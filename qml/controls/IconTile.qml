import QtQuick

// An icon on a rounded square of its own colour.
Rectangle {
    id: tile

    property string path
    property color tint: Theme.accentText

    implicitWidth: 40
    implicitHeight: 40
    radius: 12
    color: Qt.alpha(tint, 0.14)

    Icon {
        anchors.centerIn: parent
        path: tile.path
        color: tile.tint
    }
}
