import QtQuick
import QtQuick.Controls.Basic

// The background of anything that can be pressed.
Rectangle {
    id: face

    required property AbstractButton button
    property color fill: Theme.surface
    property color borderColor: "transparent"
    readonly property real shade: button.down ? 0.16 : button.hovered && button.enabled ? 0.07 : 0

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
