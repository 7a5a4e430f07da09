import QtQuick
import Kansosen

// Takes files or text that are dropped on the window.
DropArea {
    id: area

    // Always as a copy: after a move, the source would delete what was dragged.
    onEntered: drag => {
        if (drag.hasUrls || drag.hasText) {
            drag.accept(Qt.CopyAction);
        } else {
            drag.accepted = false;
        }
    }
    onDropped: drop => {
        drop.accept(Qt.CopyAction);
        App.importer.take(drop.urls, drop.text);
    }

    Rectangle {
        objectName: "dropHint"
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: area.containsDrag
        radius: Theme.radius
        color: Qt.alpha(Theme.background, 0.88)
        border.width: 2
        border.color: Theme.accent

        Heading {
            anchors.centerIn: parent
            text: qsTr("Drop a game here to review it")
        }
    }
}
