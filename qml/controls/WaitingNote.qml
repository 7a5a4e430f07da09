import QtQuick

// Stands in for what is being fetched. It keeps away from a wait too short to notice.
EmptyNote {
    id: note

    property bool waiting: false
    property bool isLate: false

    visible: waiting && isLate
    onWaitingChanged: isLate = false

    Timer {
        interval: 300
        running: note.waiting
        onTriggered: note.isLate = true
    }
}
