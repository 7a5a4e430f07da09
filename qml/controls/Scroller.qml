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
    readonly property Item focusedItem: Window.activeFocusItem

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    // Returns whether the key scrolls.
    function pressKey(key: int): bool {
        const steps = { [Qt.Key_Up]: -Theme.touch, [Qt.Key_Down]: Theme.touch,
            [Qt.Key_PageUp]: -0.9 * height, [Qt.Key_PageDown]: 0.9 * height };
        const scrolls = key in steps && contentHeight > height;
        if (scrolls) {
            scrollTo(contentY + steps[key]);
        }
        return scrolls;
    }

    onFocusedItemChanged: {
        let ancestor = focusedItem;
        while (ancestor && ancestor !== column) {
            ancestor = ancestor.parent;
        }
        if (ancestor) {
            const top = focusedItem.mapToItem(column, 0, 0).y;
            scrollTo(Math.min(top - Theme.gap, Math.max(contentY, top + focusedItem.height + Theme.gap - height)));
        }
    }
    Keys.onPressed: event => event.accepted = pressKey(event.key)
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
