import QtQuick

// A card that can be pressed as a whole. Its text is for screen readers.
Pressable {
    id: button

    property color borderColor: "transparent"

    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    padding: Theme.margin

    background: ButtonFace {
        button: button
        borderColor: button.borderColor
    }
}
