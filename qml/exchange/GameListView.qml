import QtQuick
import QtQuick.Controls.Basic
import Kansosen

// A page-wide list whose rows are centred. Only those in sight exist.
ListView {
    id: view

    readonly property real rowWidth: Math.min(width - 2 * Theme.margin, 720)

    leftMargin: Math.round((width - rowWidth) / 2)
    bottomMargin: Theme.margin
    spacing: 6
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    onLeftMarginChanged: contentX = -leftMargin

    ScrollBar.vertical: ScrollBar {
        id: bar

        padding: 3
        minimumSize: 0.08

        contentItem: Rectangle {
            implicitWidth: 6
            radius: 3
            color: bar.pressed ? Theme.dimText : Theme.outline
            visible: bar.size < 0.999
        }
    }
}
