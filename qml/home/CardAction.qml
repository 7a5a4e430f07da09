import QtQuick

// One of the small buttons of a game's card or row. Its text is for screen readers.
Pressable {
    id: button

    property alias iconPath: picture.path
    property alias word: label.text

    height: Theme.touch + 4

    background: ButtonFace {
        button: button
        fill: "transparent"
        radius: 12
    }

    Icon {
        id: picture

        x: (button.width - width) / 2
        y: label.visible ? 7 : (button.height - height) / 2
        color: Theme.accentText
        size: label.visible ? 20 : 26
    }

    Caption {
        id: label

        x: (button.width - width) / 2
        y: 29
        visible: !Theme.largeText // There is no room for it to grow.
        font.pixelSize: Theme.leastType
        Accessible.ignored: true
    }
}
