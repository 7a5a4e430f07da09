import QtQuick
import Kansosen

// Where the board is in the game, and the score there.
Row {
    id: counter

    required property ReviewController review
    readonly property PositionDisplay display: review.display
    // The header has room for no more beside its title.
    readonly property int typeSize: Math.min(Theme.smallType, 14)

    Caption {
        objectName: "plyCounter"
        font.pixelSize: counter.typeSize
        height: Theme.touch
        text: counter.review.counter
    }

    Caption {
        objectName: "scores"
        font.pixelSize: counter.typeSize
        visible: counter.display.nearSeat.hasScore && Math.max(Math.abs(counter.display.nearSeat.score), Math.abs(counter.display.farSeat.score)) < 1e4
        height: Theme.touch
        leftPadding: Theme.margin
        text: qsTr("%1 : %2").arg(counter.display.nearSeat.score).arg(counter.display.farSeat.score)
        color: Theme.text
    }
}
