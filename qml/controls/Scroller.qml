import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A column that scrolls, centred and no wider than is comfortable.
Flickable {
    id: scroller

    default property alias rows: column.data
    property alias spacing: column.spacing
    property real maximumWidth: Theme.readingWidth
    property real sideMargin: Theme.margin
    readonly property alias columnWidth: column.width

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight
    contentWidth: width
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick

    ScrollBar.vertical: ScrollBar {
        id: bar

        padding: 3

        contentItem: Rectangle {
            implicitWidth: 4
            radius: 2
            color: Theme.outline
            visible: bar.size < 0.999
        }
    }

    ColumnLayout {
        id: column

        x: Math.round((scroller.width - width) / 2)
        width: Math.min(scroller.width - 2 * scroller.sideMargin, scroller.maximumWidth)
        spacing: Theme.gap
    }
}
