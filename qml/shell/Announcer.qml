import QtQuick
import Kansosen

// Passes what Speech says to the screen reader. Qt has announcements from 6.8. Before that, readers
// speak a notification when it is shown, so this is one, which draws nothing.
Item {
    id: announcer

    property string waiting

    objectName: "announcer"
    width: 1
    height: 1
    visible: false
    Accessible.role: Accessible.Notification

    Connections {
        target: Speech

        function onSaid(sentence: string): void {
            announcer.waiting += announcer.waiting ? `\n${sentence}` : sentence;
            gathering.start();
        }
    }

    // Sentences of one moment go together, or the last would cut off the others.
    Timer {
        id: gathering

        interval: 0
        onTriggered: {
            const accessible = announcer.Accessible;
            accessible.name = announcer.waiting;
            announcer.waiting = "";
            if (accessible.announce) {
                accessible.announce(accessible.name);
            } else {
                announcer.visible = false;
                announcer.visible = true;
            }
        }
    }
}
