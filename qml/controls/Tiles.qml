import QtQuick
import QtQuick.Layouts

// A model's delegates in equal columns. Use it instead of a Repeater in a layout, which in Qt 6.4
// crashes if it is resized just after a delegate has gone.
Grid {
    id: tiles

    default property alias delegate: repeater.delegate
    property alias model: repeater.model
    readonly property real tileWidth: Math.max(1, Math.floor((width + columnSpacing) / columns) - columnSpacing)

    // Until a layout sets it, the width would follow the tiles, which follow the width, without end.
    width: 0
    visible: repeater.count > 0
    columns: 1
    columnSpacing: spacing
    spacing: Theme.gap
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    children: Repeater {
        id: repeater

        onItemAdded: (index, item) => item.width = Qt.binding(() => tiles.tileWidth)
    }
}
