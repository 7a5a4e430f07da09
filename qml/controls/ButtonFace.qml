import QtQuick
import QtQuick.Controls.Basic

// The background of anything that can be pressed.
Rectangle {
    id: face

    required property AbstractButton button
    property color fill: Theme.surface
    property color borderColor: "transparent"
    // Any more would give a white card the light page's colour, and selected text too little contrast.
    readonly property real hoverShade: Theme.dark ? 0.04 : 0.03
    readonly property real shade: button.down ? 0.16 : button.hovered && button.enabled ? hoverShade : 0

    radius: Theme.radius
    color: Qt.tint(fill, Qt.alpha(Theme.text, shade))
    border.width: borderColor.a > 0 ? 2 : 0
    border.color: face.borderColor

    FocusRing {
        objectName: "focusRing"
        visible: face.button.visualFocus
        radius: face.radius
    }
}
