import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// Starts a game with the last choices. The small buttons lead to all else about the game.
CardButton {
    id: card

    required property string gameId
    required property string name
    required property string tally
    required property BoardModel board

    signal setupWanted

    objectName: `game/${gameId}`
    text: qsTr("Play %1").arg(name)
    bottomPadding: actions.height + 4

    contentItem: ColumnLayout {
        spacing: 4

        BoardThumbnail {
            model: card.board
            dark: Theme.dark
            Layout.fillWidth: true
            Layout.preferredHeight: card.availableWidth
        }

        PlainText {
            text: card.name
            font.weight: Font.DemiBold
            oneLine: true
            Layout.fillWidth: true
            Layout.topMargin: 6
            Layout.preferredHeight: Theme.scaled(20)
        }

        Caption {
            text: card.tally
            oneLine: true
            verticalAlignment: Text.AlignTop
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.scaled(18)
        }
    }

    GameActions {
        id: actions

        x: 2
        y: card.height - height - 2
        width: card.width - 2 * x
        gameId: card.gameId
        name: card.name
        onSetupWanted: card.setupWanted()
    }
}
