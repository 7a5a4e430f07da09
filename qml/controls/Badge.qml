import QtQuick

// A word on a pill: filled for what is certain, outlined otherwise.
Rectangle {
    id: badge

    property alias text: word.text
    property color tint: Theme.dimText
    property bool filled: false

    implicitWidth: word.implicitWidth + 16
    implicitHeight: Theme.scaled(22)
    radius: height / 2
    color: filled ? tint : "transparent"
    border.width: 1
    border.color: tint

    PlainText {
        id: word

        anchors.centerIn: parent
        color: badge.filled ? Theme.background : badge.tint
        font.pixelSize: Theme.tinyType
        font.weight: Font.DemiBold
    }
}
