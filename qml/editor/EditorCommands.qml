pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The editor's tools that act on the whole board at once.
Tiles {
    id: commands

    property color fill: Theme.surface

    signal used

    model: App.editor.commands
    columns: Math.max(1, Math.min(width < 340 ? 2 : 3, App.editor.commands.count))
    spacing: 6

    ActionButton {
        required property int tool
        required property string name

        objectName: `tool/${tool}`
        text: name
        fill: commands.fill
        onClicked: {
            App.editor.use(tool);
            commands.used();
        }
    }
}
