import QtQuick

// A target of the board, for screen readers only: it draws nothing and lets pointers through.
Item {
    required property int target
    required property rect area
    required property string description
    property real unit

    signal pressed

    x: area.x * unit
    y: area.y * unit
    width: area.width * unit
    height: area.height * unit
    Accessible.role: Accessible.Button
    Accessible.name: description
    Accessible.focusable: true
    Accessible.onPressAction: pressed()
}
