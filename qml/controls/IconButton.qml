import QtQuick

// Its text is for screen readers.
Pressable {
    id: button

    property string iconPath
    property color ink: Theme.text

    implicitWidth: Theme.touch
    implicitHeight: Theme.touch
    opacity: enabled ? 1 : 0.35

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
