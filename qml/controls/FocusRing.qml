import QtQuick

// Marks the keyboard's place. It has two tones, so that it shows on any fill and without colour.
Rectangle {
    id: ring

    anchors.fill: parent
    color: "transparent"
    border.width: 5
    border.color: Theme.background

    Rectangle {
        anchors.fill: parent
        radius: ring.radius
        color: "transparent"
        border.width: 3
        border.color: Theme.text
    }
}
