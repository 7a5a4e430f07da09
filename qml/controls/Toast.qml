import QtQuick

// Says for a moment that something has been done. Touches pass through it.
Rectangle {
    id: toast

    function show(message: string): void {
        words.text = message;
        showing.restart();
        Speech.say(message);
    }

    x: Math.round((parent.width - width) / 2)
    y: parent.height - height - Theme.barHeight - 2 * Theme.margin
    width: Math.min(words.implicitWidth + 2 * Theme.padding, parent.width - 2 * Theme.margin)
    height: Math.max(40, words.implicitHeight + Theme.padding)
    visible: showing.running
    radius: 20
    color: Theme.text

    PlainText {
        id: words

        objectName: "toast"
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        color: Theme.background
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        Accessible.role: Accessible.AlertMessage
    }

    Timer {
        id: showing

        interval: 2000
    }
}
