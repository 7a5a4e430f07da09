import QtQuick
import Kansosen.Board

// Says for a moment why a tap made no move, and points at the cell. Touches pass through it. It must
// have the same parent as the board.
Rectangle {
    id: bubble

    required property Board board
    property point spot
    // Clear of the finger and of what lies in the cell.
    readonly property int reach: 28
    readonly property bool isAbove: spot.y - reach - height >= Theme.gap
    // It keeps off what is beside the board, if the board is wide enough.
    readonly property real rightLimit: width <= board.width ? board.x + board.width : parent.width - Theme.gap

    x: Math.round(Math.max(Theme.gap, Math.min(spot.x - width / 2, rightLimit - width)))
    y: Math.round(isAbove ? spot.y - reach - height : spot.y + reach)
    width: Math.min(Math.ceil(words.implicitWidth) + 2 * Theme.margin, parent.width - 2 * Theme.gap, Theme.readingWidth)
    height: words.height + Theme.padding
    visible: showing.running
    radius: 12
    color: Theme.text

    Rectangle {
        x: Math.max(bubble.radius, Math.min(bubble.spot.x - bubble.x - width / 2, bubble.width - width - bubble.radius))
        y: (bubble.isAbove ? bubble.height : 0) - height / 2
        width: 12
        height: 12
        radius: 2
        rotation: 45
        color: bubble.color
        antialiasing: true
    }

    PlainText {
        id: words

        objectName: "refusal"
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.margin
        color: Theme.background
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }

    Timer {
        id: showing

        interval: 4000
    }

    Connections {
        target: bubble.board.model
        // A page under another one may share its model.
        enabled: bubble.board.visible

        function onRefusalExplained(target: int, reason: string): void {
            const center = bubble.board.targetCenter(target);
            bubble.spot = Qt.point(bubble.board.x + center.x, bubble.board.y + center.y);
            words.text = reason;
            showing.restart();
            Speech.say(reason);
        }

        function onTapAccepted(): void {
            showing.stop();
        }

        function onSceneChanged(): void {
            showing.stop();
        }
    }

    Connections {
        target: bubble.board

        function onWidthChanged(): void {
            showing.stop();
        }
    }
}
