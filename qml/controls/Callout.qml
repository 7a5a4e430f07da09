import QtQuick
import QtQuick.Layouts

// The main point of a sheet, beside an icon. It is no RowLayout, because Qt 6.4's leaves wrapped text
// at the height that it needed while the row was still narrow, and so far below the row.
Item {
    property alias iconPath: tile.path
    property alias tint: tile.tint
    property alias text: paragraph.text

    implicitHeight: Math.max(tile.height, paragraph.implicitHeight)
    Layout.fillWidth: true

    IconTile {
        id: tile
    }

    Paragraph {
        id: paragraph

        x: tile.width + Theme.margin
        width: parent.width - x
        height: parent.height
    }
}
