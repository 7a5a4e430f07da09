import QtQuick
import QtQuick.Layouts

// The main point of a sheet, beside an icon.
RowLayout {
    property alias iconPath: tile.path
    property alias tint: tile.tint
    property alias text: paragraph.text

    spacing: Theme.margin
    Layout.fillWidth: true

    IconTile {
        id: tile

        Layout.alignment: Qt.AlignTop
    }

    Paragraph {
        id: paragraph
    }
}
