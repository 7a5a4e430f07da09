import QtQuick

// Says for a moment that something has been done. Touches pass through it.
Rectangle {
    id: toast

    function show(message: string): void {
        words.text = message;
        showing.restart();
    }

    x: Math.round((parent.width - width) / 2)
    y: parent.height - height - Theme.barHeight - 2 * Theme.margin
    width: Math.min(words.implicitWidth + 2 * Theme.padding, parent.width - 2 * Theme.margin)
    height: 40
    visible: showing.running
    radius: height / 2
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
        elide: Text.ElideMiddle
        Accessible.role: Accessible.AlertMessage
    }

    Timer {
        id: showing

        interval: 2000
    }
}
