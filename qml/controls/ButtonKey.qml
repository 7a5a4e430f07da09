import QtQuick

// Keys that press the button that this is declared in, while that is shown and enabled.
Item {
    id: key

    property alias sequences: shortcut.sequences
    property alias repeats: shortcut.autoRepeat

    Shortcut {
        id: shortcut

        enabled: key.visible && key.enabled
        autoRepeat: false
        onActivated: (key.parent as Pressable).trigger()
    }
}
