import QtQuick
import QtQuick.Controls.Basic

// A card that can be pressed as a whole. Its text is for screen readers.
AbstractButton {
    id: button

    property color borderColor: "transparent"

    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    padding: Theme.margin
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text

    background: ButtonFace {
        button: button
        borderColor: button.borderColor
    }
}
