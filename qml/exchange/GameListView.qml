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
    Keys.onPressed: event => {
        const page = Math.floor(height / (currentItem?.height ?? height));
        const rows = { [Qt.Key_Up]: currentIndex - 1, [Qt.Key_Down]: currentIndex + 1, [Qt.Key_Home]: 0,
            [Qt.Key_End]: count - 1, [Qt.Key_PageUp]: currentIndex - page, [Qt.Key_PageDown]: currentIndex + page };
        event.accepted = event.key in rows && count > 0;
        if (event.accepted) {
            currentIndex = Math.max(0, Math.min(rows[event.key], count - 1));
            positionViewAtIndex(currentIndex, ListView.Contain);
            (currentItem as Pressable).focusReason = Qt.TabFocusReason; // Shows its ring.
        }
    }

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
