import QtQuick

// A word on a pill: filled for what is certain, outlined otherwise.
Rectangle {
    id: badge

    property alias text: word.text
    property color tint: Theme.dimText
    property bool filled: false

    implicitWidth: word.implicitWidth + 16
    implicitHeight: 22
    radius: 11
    color: filled ? tint : "transparent"
    border.width: 1
    border.color: tint

    PlainText {
        id: word

        anchors.centerIn: parent
        color: badge.filled ? Theme.background : badge.tint
        font.pixelSize: 12
        font.weight: Font.DemiBold
    }
}
