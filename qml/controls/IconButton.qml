import QtQuick
import QtQuick.Controls.Basic

// Its text is for screen readers.
AbstractButton {
    id: button

    property string iconPath
    property color ink: Theme.text

    implicitWidth: Theme.touch
    implicitHeight: Theme.touch
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.35
    Accessible.role: Accessible.Button
    Accessible.name: text

    background: ButtonFace {
        button: button
        fill: "transparent"
        radius: height / 2
    }

    contentItem: Icon {
        path: button.iconPath
        color: button.ink
        size: 24
    }
}
